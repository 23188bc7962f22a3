# Bash completion for assay.

_assay() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}

    # Bash splits --format=json into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local options='--runs --include --exclude --title --platform --configuration --filter --help --version'
    options+=' --history --branch --commit --base-branch --base-runs --artifact'
    local triage=' --checkout --known-issues'
    local formats=
    case $command in
    summary) options+="$triage --all --fail-on-failures --fail-on-new-failures --no-redact" ;;
    export)
        options+="$triage --format --output --fail-on-failures --fail-on-new-failures --no-redact"
        formats='html markdown json junit csv'
        ;;
    merge) options+="$triage --directory --output --github-summary --style --fail-on-failures --fail-on-new-failures --no-redact" ;;
    diff)
        options+="$triage --format --output --all --fail-on-failures --fail-on-new-failures --no-redact"
        formats='text json markdown'
        ;;
    diff-logs)
        options='--format --no-redact --help'
        formats='text json'
        ;;
    download) options='--output --all --artifact --help' ;;
    history)
        options+=' --format --size-limit --no-redact'
        formats='text json'
        ;;
    *) options+="$triage --watch" ;;
    esac

    local words='' paths=''
    case $previous in
    --runs) words='auto path file one' ;;
    --format) words=$formats ;;
    --style) words='collapsible full' ;;
    --include | --exclude | --title | --platform | --configuration | --filter) ;;
    --branch | --commit | --base-branch | --base-runs | --artifact | --size-limit) ;;
    -d | --directory | --checkout) paths=-d ;;
    -o | --output | --history | --known-issues) paths=-f ;;
    *)
        if [[ $current == -* || $command == merge ]]; then
            words=$options
        elif [[ $command == history ]] && ((COMP_CWORD == 2)); then
            words='add list remove'
        else
            paths=-f
            ((COMP_CWORD == 1)) && words='summary export merge diff diff-logs history download'
        fi
        ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do
        COMPREPLY+=("$match")
    done < <(
        compgen -W "$words" -- "$current"
        [[ -z $paths ]] || compgen "$paths" -- "$current"
    )
}

complete -o filenames -F _assay assay
