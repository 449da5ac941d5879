//! Tells a command that did something from one that only looked. When in doubt, it did something.

/// Programs that print the files that they are given.
const READERS: [&str; 6] = ["cat", "head", "tail", "nl", "bat", "sed"];
const SEARCHERS: [&str; 7] = ["rg", "grep", "find", "fd", "ls", "tree", "wc"];
/// What they print is in every context already, or is of the moment.
const GIT_GLANCES: [&str; 3] = ["status", "diff", "branch"];
const GIT_SEARCHES: [&str; 5] = ["log", "show", "grep", "blame", "ls-files"];
/// With these, a searcher changes things.
const ACTIONS: [&str; 6] = ["-delete", "-exec", "-execdir", "--exec", "-x", "-X"];

/// The last outweighs the others in a line that does several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// It showed files, or where things stand.
    Look,
    Search,
    Work,
}

#[derive(Debug, PartialEq)]
pub struct Reading {
    pub purpose: Purpose,
    /// The files that it printed.
    pub files: Vec<String>,
}

pub fn read(line: &str) -> Reading {
    let mut reading = Reading {
        purpose: Purpose::Look,
        files: Vec::new(),
    };
    let Some(commands) = simple_commands(line) else {
        reading.purpose = Purpose::Work;
        return reading;
    };
    let mut folder = String::new();
    for command in &commands {
        let words: Vec<_> = command.iter().map(String::as_str).collect();
        let purpose = purpose_of(&words);
        reading.purpose = reading.purpose.max(purpose);
        match words[..] {
            ["cd", to] => folder = format!("{}/", within(&folder, to).trim_end_matches('/')),
            [program, ..] if purpose == Purpose::Look && READERS.contains(&program) => {
                let files = operands(&words).map(|file| within(&folder, file));
                reading.files.extend(files);
            }
            _ => {}
        }
    }
    reading
}

/// The words of each command in the line. `None` if it writes to a file or is too hard to follow.
fn simple_commands(line: &str) -> Option<Vec<Vec<String>>> {
    if ["<<", "$(", "`"].iter().any(|mark| line.contains(mark)) {
        return None;
    }
    let mut commands = Vec::new();
    for row in line.lines() {
        let mut command = Vec::new();
        for word in shlex::split(row)? {
            match word.as_str() {
                "&&" | "||" | "|" | ";" => commands.push(std::mem::take(&mut command)),
                "2>/dev/null" | "2>&1" => {}
                _ if is_redirection(&word) => return None,
                _ => match word.strip_suffix(';') {
                    Some(last) => {
                        command.push(last.to_owned());
                        commands.push(std::mem::take(&mut command));
                    }
                    None => command.push(word),
                },
            }
        }
        commands.push(command);
    }
    Some(commands)
}

fn is_redirection(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '&');
    word.starts_with(['>', '<'])
}

fn purpose_of(words: &[&str]) -> Purpose {
    let has_operator = |word: &&str| word.contains(['&', ';', '>', '|']);
    let is_in_place = |word: &&str| word.starts_with("-i") || word.starts_with("--in-place");
    match words {
        [] | ["pwd"] | ["true"] | ["cd", _] => Purpose::Look,
        ["ls", flags @ ..] if flags.iter().all(|flag| flag.starts_with('-')) => Purpose::Look,
        ["git", verb, flags @ ..]
            if GIT_GLANCES.contains(verb) && flags.iter().all(|flag| flag.starts_with('-')) =>
        {
            Purpose::Look
        }
        ["git", verb, ..] if *verb == "diff" || GIT_SEARCHES.contains(verb) => Purpose::Search,
        ["sed", rest @ ..] if !rest.contains(&"-n") || rest.iter().any(is_in_place) => {
            Purpose::Work
        }
        [program, rest @ ..] if READERS.contains(program) && !rest.iter().any(has_operator) => {
            Purpose::Look
        }
        [program, rest @ ..]
            if SEARCHERS.contains(program) && !rest.iter().any(|word| ACTIONS.contains(word)) =>
        {
            Purpose::Search
        }
        _ => Purpose::Work,
    }
}

/// A reader's files: what is left without its flags, their numbers, and the script of `sed`.
fn operands<'a>(words: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let is_number = |word: &str| word.trim_start_matches('+').parse::<u64>().is_ok();
    let scripts = usize::from(words.first() == Some(&"sed"));
    let rest = words.iter().skip(1).copied();
    rest.filter(move |word| !word.starts_with('-') && !is_number(word))
        .skip(scripts)
}

fn within(folder: &str, path: &str) -> String {
    if path.starts_with(['/', '~']) {
        return path.to_owned();
    }
    format!("{folder}{}", path.trim_start_matches("./"))
}

#[cfg(test)]
mod tests {
    use super::{Purpose::*, *};

    #[test]
    fn looking_is_told_from_searching_and_from_work() {
        let table: [(&str, Purpose, &[&str]); 19] = [
            ("cat a.py ./b.py", Look, &["a.py", "b.py"]),
            ("sed -n '1,80p' 'my file.rs'", Look, &["my file.rs"]),
            ("nl -ba src/a.rs | sed -n 5,9p", Look, &["src/a.rs"]),
            (
                "cd web/ && head -n 20 a.js; tail -5 b",
                Look,
                &["web/a.js", "web/b"],
            ),
            ("cat a 2>/dev/null || true", Look, &["a"]),
            ("pwd && ls -la\ngit status --short", Look, &[]),
            ("rg -n 'a|b' src | head", Search, &[]),
            ("ls migrations && cat README.md", Search, &["README.md"]),
            ("git log --oneline -5", Search, &[]),
            ("cat a.json | jq .name", Work, &["a.json"]),
            ("cat a > b", Work, &[]),
            ("cat a>b", Work, &[]),
            ("cat a&&make", Work, &[]),
            ("cat <<EOF\nwords\nEOF", Work, &[]),
            ("sed -i s/a/b/ a", Work, &[]),
            ("sed -n -i 1p a", Work, &[]),
            ("find . -name '*.o' -delete", Work, &[]),
            ("git branch -D old", Work, &[]),
            ("cat 'unclosed", Work, &[]),
        ];
        for (line, purpose, files) in table {
            let files = files.iter().map(|file| file.to_string()).collect();
            assert_eq!(read(line), Reading { purpose, files }, "{line}");
        }
    }
}
