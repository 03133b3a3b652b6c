The installed completions, in their real shells: a command, an option, formats, curve names, a file.

  $ make -s -C "$TOP" install BUILD="$BUILD" PREFIX="$PWD/prefix" >/dev/null
  $ share=$PWD/prefix/share
  $ touch measured.csv
  $ try() {
  >   for line in sam 'sample Linear --no-e' 'export Linear -f ff' 'eval Linear --loop=pi' \
  >     'info easeoutbo' 'plot Linear bevy:SmootherStepO' 'check Linear --require ends,mon' 'fit meas'; do
  >     press-tab "$1" "$2" "ease $line"
  >   done
  > }
  $ try 'bash --norc' ". $share/bash-completion/completions/ease" | tee expected
  ease sample
  ease sample Linear --no-endpoint
  ease export Linear -f ffmpeg
  ease eval Linear --loop=pingpong
  ease info easeOutBounce
  ease plot Linear bevy:SmootherStepOut
  ease check Linear --require ends,monotonic
  ease fit measured.csv
  $ try 'zsh -f' "bindkey -e; fpath+=$share/zsh/site-functions; autoload compinit; compinit -uD" | diff expected -
  $ mkdir -p .local/share/fish/generated_completions
  $ try fish "set fish_complete_path $share/fish/vendor_completions.d" | diff expected -
