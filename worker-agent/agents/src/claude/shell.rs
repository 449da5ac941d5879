//! Puts Claude Code's commands in Relay's sandbox. Each is written to a private file, and Claude
//! Code runs in its place a script that hands the file's text to a confined shell, with none of
//! Claude Code's variables.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use relay_runtimes::{Access, Reach};
use relay_system::files;
use uuid::Uuid;

use crate::environment::Environment;

/// Runs `$2` where the last command ended, or else in `$1`, as Claude Code's own shell would.
const INSIDE: &str = r#"cd "$(cat "$TMPDIR/.relay-folder" 2>/dev/null || echo "$1")" 2>/dev/null || cd "$1"
exec "$(command -v bash || echo /bin/sh)" -c "trap 'pwd >\"\$TMPDIR/.relay-folder\"' EXIT; $2""#;

pub struct Shell<'a> {
    environment: &'a Environment,
    access: Access,
}

impl<'a> Shell<'a> {
    /// For a workspace that is ready.
    pub fn new(environment: &'a Environment) -> anyhow::Result<Self> {
        files::if_present(fs::remove_dir_all(folder(environment)))?;
        // A command may have put anything there.
        let _ = fs::remove_file(environment.scratch.join(".relay-folder"));
        Ok(Self {
            environment,
            access: environment.access(),
        })
    }

    /// What Claude Code is to run in place of `line`.
    pub async fn confined(&self, line: &str) -> anyhow::Result<String> {
        self.wrap(&self.access, line).await
    }

    /// The same for a line that the owner has let out. Logins stay hidden from it.
    pub async fn approved(&self, line: &str) -> anyhow::Result<String> {
        self.wrap(
            &Access {
                reach: Reach::Machine,
                ..self.access.clone()
            },
            line,
        )
        .await
    }

    async fn wrap(&self, access: &Access, line: &str) -> anyhow::Result<String> {
        let launch = self.environment.runtime.confine(access).await?;
        let launch = launch
            .with(["/bin/sh", "-c", INSIDE, "sh"])
            .with([self.environment.folder.as_os_str(), line.as_ref()]);
        let mut script = String::from("/bin/rm -f \"$0\"\n");
        for (name, value) in &launch.environment {
            // A shell can hold no other name, and would stop at it.
            if name.to_str().is_some_and(|name| {
                name.chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            }) {
                script += &format!("export {}={}\n", name.display(), quoted(value)?);
            }
        }
        let words = [launch.program.into_os_string()]
            .into_iter()
            .chain(launch.arguments);
        let words = words
            .map(|word| quoted(&word))
            .collect::<anyhow::Result<Vec<_>>>()?;
        script += &format!("exec {} </dev/null\n", words.join(" "));

        let file = folder(self.environment).join(Uuid::new_v4().to_string());
        files::write_private(&file, script.as_bytes())?;
        Ok(format!(
            "/usr/bin/env -i /bin/sh {}",
            quoted(file.as_os_str())?
        ))
    }
}

/// The variable that has MCP servers start outside the workspace, where a program such as `npx`
/// would run what the agent wrote. Claude Code puts the same prefix before its commands.
pub fn mcp_prefix(private: &Path) -> anyhow::Result<(OsString, OsString)> {
    use std::os::unix::fs::PermissionsExt;

    let script = private.join("claude-prefix");
    let text = "#!/bin/sh\ncase $1 in *'/usr/bin/env -i /bin/sh'*) ;; *) cd \"$TMPDIR\" || exit ;; esac\n\
                unset GIT_DIR GIT_CONFIG_COUNT\nexec bash -c \"$1\"\n";
    files::write_private(&script, text.as_bytes())?;
    fs::set_permissions(&script, PermissionsExt::from_mode(0o700))?;
    Ok(("CLAUDE_CODE_SHELL_PREFIX".into(), script.into()))
}

fn folder(environment: &Environment) -> PathBuf {
    environment.private.join("commands")
}

fn quoted(word: &OsStr) -> anyhow::Result<String> {
    let text = word
        .to_str()
        .with_context(|| format!("{} is not UTF-8", word.display()))?;
    Ok(shlex::try_quote(text)
        .context("a command cannot hold a zero byte")?
        .into_owned())
}
