//! `twinspec completions`.

use crate::binary::twinspec;

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = twinspec(["--help"]).stdout;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).filter(|name| !name.is_empty());
    let names: Vec<_> = names.map(str::to_owned).collect();
    assert!(names.contains(&"gen".to_owned()), "{help}");
    names
}

#[test]
fn completions_offer_every_command_that_is_not_hidden() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = twinspec(["completions", shell]);
        assert_eq!(run.code, 0, "{}", run.stderr);
        assert!(run.stdout.contains("no-verify"), "{shell}");
        for command in commands() {
            assert!(run.stdout.contains(&command), "{shell} lacks {command}");
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_flags() {
    let complete = |words: &[&str]| {
        let script = format!(
            "{}\nCOMP_WORDS=(twinspec {}); COMP_CWORD={}; _twinspec twinspec '{}'; echo \"${{COMPREPLY[*]}}\"",
            twinspec(["completions", "bash"]).stdout,
            words.join(" "),
            words.len(),
            words[words.len() - 1],
        );
        crate::binary::run(std::process::Command::new("bash").args(["-c", &script])).stdout
    };
    assert_eq!(complete(&["gen", "--no-v"]), "--no-verify\n");
    let offered = complete(&[""]);
    let offered: Vec<_> = offered.split_whitespace().filter(|word| !word.starts_with('-') && *word != "help").collect();
    assert_eq!(offered, commands().iter().filter(|name| *name != "help").collect::<Vec<_>>());
}
