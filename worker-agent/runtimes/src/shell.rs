//! A shell that says when it has started, so that a sandbox's failure is never taken for a
//! command's.

/// The first line that the shell prints. Without it, an exit code is the sandbox's and not the
/// line's.
pub const SHELL_STARTED: &str = "relay: the shell has started\n";

/// Announces the shell, then runs `line` with both of its output streams joined.
pub fn shell_arguments(line: &str) -> [&str; 5] {
    [
        "/bin/sh",
        "-c",
        r#"printf %s "$0" && exec /bin/sh -c "$1" 2>&1 </dev/null"#,
        SHELL_STARTED,
        line,
    ]
}
