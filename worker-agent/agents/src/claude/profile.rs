//! One Claude Code profile, and the program that runs it. Claude Code alone opens the login.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::Context;
use relay_proto::Refusal;
use relay_runtimes::{Launch, host::search_path, is_among};
use relay_system::files;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{connection::Connection, settings};
use crate::{environment::Permissions, kind::AgentKind, login::Inspection, pipe::GRACE, variables};

/// By these it finds its provider, its model and its key. A name that ends in `_` is a prefix.
const VARIABLES: [&str; 15] = [
    "ANTHROPIC_",
    "API_TIMEOUT_MS",
    "AWS_",
    "CLAUDE_CODE_CLIENT_",
    "CLAUDE_CODE_DISABLE_",
    "CLAUDE_CODE_MAX_",
    "CLAUDE_CODE_OAUTH_TOKEN",
    "CLAUDE_CODE_SKIP_",
    "CLAUDE_CODE_USE_BEDROCK",
    "CLAUDE_CODE_USE_FOUNDRY",
    "CLAUDE_CODE_USE_VERTEX",
    "CLOUD_ML_REGION",
    "DISABLE_",
    "GOOGLE_",
    "VERTEX_",
];

const FIXED_VARIABLES: [(&str, &str); 4] = [
    ("CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1"),
    // Together these two give it the tool that states a whole plan.
    ("CLAUDE_CODE_ENABLE_TASKS", "0"),
    ("CLAUDE_CODE_ENABLE_TODO_TOOLS", "1"),
    ("DISABLE_AUTOUPDATER", "1"),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claude {
    pub claude_home: PathBuf,
    pub claude_bin: PathBuf,
    /// Teammates may use it, so it runs only on an API key.
    #[serde(default)]
    pub organization: bool,
}

/// The profile's `settings.json`, which Claude Code ignores when it is restricted.
#[derive(Default, Deserialize)]
struct OwnersSettings {
    #[serde(default)]
    env: BTreeMap<String, Value>,
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

impl Claude {
    /// Checks that the profile and the program are there.
    pub fn locate(home: Option<PathBuf>, program: Option<PathBuf>) -> anyhow::Result<Self> {
        let claude = Self {
            claude_home: AgentKind::Claude.locate_home(home)?,
            claude_bin: AgentKind::Claude.locate_program(program)?,
            organization: false,
        };
        claude.require_program()?;
        Ok(claude)
    }

    pub async fn inspect(&self, permissions: &Permissions) -> anyhow::Result<Inspection> {
        match self.ask(permissions).await {
            // It refuses to start on a profile that has no MCP server at all.
            Err(_) if !permissions.mcp.is_empty() => Ok(Inspection {
                missing_servers: permissions.mcp.clone(),
                ..self.ask(&Permissions::default()).await?
            }),
            found => found,
        }
    }

    async fn ask(&self, permissions: &Permissions) -> anyhow::Result<Inspection> {
        let folder = tempfile::tempdir()?;
        let mut child = self
            .launch(permissions, folder.path())?
            .with(["--no-session-persistence"])
            .command()
            .current_dir(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("start Claude Code")?;
        let mut connection = Connection::new(&mut child)?;
        let hello = connection.greet("").await.with_context(|| {
            Refusal::wrong_state(format!("Claude Code does not start on {}", self.claude_home.display())).hint(format!(
                "Relay is tested with version {}. Upgrade to that, or run `claude` and see what it says",
                AgentKind::Claude.tested_version()
            ))
        })?;
        let fault = settings::confirm(&connection.settings().await?.effective).err();
        let servers = connection.mcp_servers().await?;
        drop(connection);
        let _ = tokio::time::timeout(GRACE, child.wait()).await;
        Ok(Inspection {
            login: hello.account.login(),
            version: hello.claude_code_version,
            usage: None,
            fault: fault.map(Into::into),
            missing_servers: permissions
                .mcp
                .iter()
                .filter(|name| !servers.contains(name))
                .cloned()
                .collect(),
        })
    }

    /// All but the choice of a thread. Its temporary files go in `private`.
    pub(super) fn launch(
        &self,
        permissions: &Permissions,
        private: &Path,
    ) -> anyhow::Result<Launch> {
        self.require_program()?;
        let temporary = private.join("tmp");
        files::create_private_dir(&temporary)?;
        let owners = self.owners_settings()?;

        let mut environment = variables::for_agent(&VARIABLES);
        for (name, value) in owners.env {
            if is_among(&name, &VARIABLES) || variables::is_setting(&name) {
                let text = value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned);
                environment.push((name.into(), text.into()));
            }
        }
        environment.extend(
            FIXED_VARIABLES
                .into_iter()
                .chain(variables::NO_GIT)
                .map(|(name, value)| (name.into(), value.into())),
        );
        environment.extend([
            ("PATH".into(), search_path()?),
            ("TMPDIR".into(), temporary.clone().into()),
            ("CLAUDE_CODE_TMPDIR".into(), temporary.into()),
        ]);
        // Once its home is named, it looks for its login and its state in other places.
        let state = if self.has_usual_home() {
            AgentKind::Claude
                .usual_home()
                .with_file_name(".claude.json")
        } else {
            environment.push(("CLAUDE_CONFIG_DIR".into(), self.claude_home.clone().into()));
            self.claude_home.join(".claude.json")
        };

        let settings = private.join("claude-settings.json");
        files::write_private(
            &settings,
            settings::for_worker(permissions, owners.rest)
                .to_string()
                .as_bytes(),
        )?;
        let launch = Launch {
            program: self.claude_bin.clone(),
            arguments: Vec::new(),
            environment,
        }
        .with(settings::FLAGS)
        .with(["--tools", &settings::TOOLS.join(",")])
        .with([Path::new("--settings"), &settings]);
        Ok(if permissions.mcp.is_empty() || !state.exists() {
            launch
        } else {
            launch.with([Path::new("--mcp-config"), &state])
        })
    }

    fn has_usual_home(&self) -> bool {
        let usual = AgentKind::Claude.usual_home().canonicalize();
        usual.is_ok_and(|usual| usual == self.claude_home)
            && !self.claude_home.join(".claude.json").exists()
    }

    fn owners_settings(&self) -> anyhow::Result<OwnersSettings> {
        let path = self.claude_home.join("settings.json");
        let Some(text) = files::if_present(fs::read_to_string(&path))? else {
            return Ok(OwnersSettings::default());
        };
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            // The library's own message could quote a key.
            let message = format!("cannot read {}, at line {}", path.display(), error.line());
            Refusal::invalid(message).hint("Mend its JSON").into()
        })
    }

    /// It starts in the workspace, where a version manager would let the agent's own files choose
    /// the program.
    fn require_program(&self) -> Result<(), Refusal> {
        let program = &self.claude_bin;
        let real = program
            .canonicalize()
            .map_err(|_| AgentKind::Claude.missing(program))?;
        if program
            .parent()
            .is_some_and(|folder| folder.ends_with("shims"))
            || real.ends_with("volta-shim")
        {
            return Err(Refusal::invalid(format!(
                "{} is a version manager's shim",
                program.display()
            ))
            .hint("Give --claude-bin the real program, such as \"$(mise which claude)\""));
        }
        Ok(())
    }
}
