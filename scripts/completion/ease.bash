# Completion of ease for bash. The program supplies the words; when it has none, files are offered.
# shellcheck shell=bash

_ease() {
	local line=${COMP_LINE:0:COMP_POINT} words
	read -ra words <<<"${line//[\'\"]/}"
	[[ $line != *[[:space:]] ]] || words+=('')

	# Bash replaces only $2, which starts after any ':' or '=' in the word.
	local kept=$((${#words[${#words[@]} - 1]} - ${#2})) word
	COMPREPLY=()
	while IFS= read -r word; do
		COMPREPLY+=("${word:kept}")
	done < <("$1" __complete "${words[@]:1}" 2>/dev/null)
}

complete -o default -F _ease ease
