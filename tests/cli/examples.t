Every example in the README, the manuals and the help. Programs that are not ease's to test are
stood in for; tests/consumers runs the recipes that need ffmpeg.

  $ mkdir bin && printf '#!/bin/sh\n' | tee bin/pactl >bin/ffmpeg && chmod +x bin/* && PATH=$PWD/bin:$PATH
  $ cp "$FILES/page.css" site.css; cp "$FILES/ball.json" intro.json; cp "$FILES"/{arm.gltf,lift.tscn} .
  $ jq 'del(.gone, .shape.ring)' "$FILES/tokens.json" >tokens.json
  $ for document in "$TOP"/{README.md,man/ease.1,man/ease-{engines,export,files,language}.7}; do run-examples "$document"; done | uniq -c | xargs -0 echo | sed 's/^ *//; /^$/d'
  6 examples ran
  $ for command in '' $(ease __complete ''); do
  >   { echo '```console'; ease help $command | sed -n '/^Examples:/,/^$/s/^  /$ /p'; echo '```'; } >help.md
  >   run-examples help.md
  > done | uniq -c | xargs
  13 examples ran

The manual has every command and option.

  $ for command in $(ease __complete ''); do echo $command; ease __complete $command --; done | sort -u |
  >   while read word; do grep -qE "^\.(Ss|It) (.* )?(Fl )?${word#-}( |$)" "$TOP/man/ease.1" || echo $word; done
