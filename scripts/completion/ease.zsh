#compdef ease
# Completion of ease for zsh. The program supplies the words; when it has none, files are offered.

local -a found
found=(${(f)"$($words[1] __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})

if (( $#found )); then
	compadd -M 'm:{a-zA-Z}={A-Za-z}' -a found
else
	compset -P '@' || compset -P '--*='
	_files
fi
