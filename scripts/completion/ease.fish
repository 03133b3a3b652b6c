# Completion of ease for fish. The program supplies the words; when it has none, files are offered.

function __ease_words
    set -l words (commandline -opc)
    set -l word (commandline -ct | string trim --left --chars "'\"")
    $words[1] __complete $words[2..] "$word" 2>/dev/null | string match '*'
end

complete -c ease -n '__ease_words >/dev/null' -f -a '(__ease_words)'
