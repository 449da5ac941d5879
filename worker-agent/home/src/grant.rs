//! The owner's approval for one project, and its terms. It lives on this machine, where the
//! coordinator cannot widen it.

use std::{
    collections::BTreeMap,
    env, fs, mem,
    path::{Path, PathBuf},
};

use relay_agents::Permissions;
use relay_proto::{Refusal, ids::ProjectId};
use serde::{Deserialize, Serialize};

/// Toolchain managers that look under `HOME`, which in the sandbox is a scratch folder.
const TOOLCHAIN_HOMES: [(&str, &str); 6] = [
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("RBENV_ROOT", ".rbenv"),
    ("NVM_DIR", ".nvm"),
    ("VOLTA_HOME", ".volta"),
    ("ASDF_DATA_DIR", ".asdf"),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grant {
    pub project: String,
    /// Names can be used again; a grant does not pass to the next project of the same name.
    pub project_id: ProjectId,
    #[serde(flatten)]
    pub terms: GrantTerms,
}

#[derive(clap::Args, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GrantTerms {
    /// Let commands use the network, which includes this machine's own ports and its LAN
    #[arg(long)]
    pub network: bool,
    /// Let commands read this folder or file, such as ~/.rustup. May be repeated
    #[arg(long, value_name = "PATH")]
    pub read: Vec<PathBuf>,
    /// Give commands the variables in this file. It stays here, and its values are masked in the
    /// transcript
    #[arg(long, value_name = "FILE")]
    pub env_file: Option<PathBuf>,
    /// Let the agent ask you to run a command outside the sandbox
    #[arg(long)]
    pub ask_to_escalate: bool,
    /// Let the agent use this MCP server of your profile. It runs OUTSIDE the sandbox, as you, and
    /// nobody is asked before a call. May be repeated
    #[arg(long, value_name = "NAME")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mcp: Vec<String>,
    /// Let the web console run this shell line, beside the check. May be repeated
    #[arg(long, value_name = "CMD")]
    pub allow: Vec<String>,
}

impl GrantTerms {
    /// With whole paths, once it is sure that they exist and open none of the `private` folders.
    pub fn checked(self, private: &[PathBuf]) -> anyhow::Result<Self> {
        let whole = |path: &Path| {
            path.canonicalize().map_err(|error| {
                Refusal::not_found(format!("cannot find {}: {error}", path.display()))
                    .hint("Check the path")
            })
        };
        let read = self
            .read
            .iter()
            .map(|path| whole(path))
            .collect::<Result<Vec<_>, _>>()?;
        let holds_home = |path: &Path| {
            env::home_dir()
                .and_then(|home| home.canonicalize().ok())
                .is_some_and(|home| home.starts_with(path))
        };
        if let Some(path) = read
            .iter()
            .find(|path| holds_home(path) || private.iter().any(|folder| path.starts_with(folder)))
        {
            return Err(Refusal::forbidden(format!(
                "{} holds logins or keys, which no grant opens",
                path.display()
            ))
            .hint("Name the toolchain's own folder, such as ~/.rustup or ~/.nvm")
            .into());
        }
        let terms = Self {
            read,
            env_file: self.env_file.as_deref().map(whole).transpose()?,
            ..self
        };
        terms.file_variables()?;
        Ok(terms)
    }

    /// These terms, and those too.
    pub fn with(mut self, more: Self) -> Self {
        fn add<T: PartialEq>(list: &mut Vec<T>, more: Vec<T>) {
            list.retain(|item| !more.contains(item));
            list.extend(more);
        }
        self.network |= more.network;
        self.ask_to_escalate |= more.ask_to_escalate;
        self.env_file = more.env_file.or(self.env_file);
        add(&mut self.read, more.read);
        add(&mut self.mcp, more.mcp);
        add(&mut self.allow, more.allow);
        self
    }

    /// These terms without those, each of which they must have. A path need not exist any more.
    pub fn without(mut self, gone: Self) -> Result<Self, Refusal> {
        fn take<T: PartialEq>(list: &mut Vec<T>, gone: &[T]) -> bool {
            let had_all = gone.iter().all(|item| list.contains(item));
            list.retain(|item| !gone.contains(item));
            had_all
        }
        let whole = |path: &PathBuf| {
            path.canonicalize()
                .or_else(|_| std::path::absolute(path))
                .unwrap_or_default()
        };
        let before = self.flags();
        let found = [
            !gone.network || mem::take(&mut self.network),
            !gone.ask_to_escalate || mem::take(&mut self.ask_to_escalate),
            gone.env_file.is_none() || self.env_file.take() == gone.env_file.as_ref().map(whole),
            take(
                &mut self.read,
                &gone.read.iter().map(whole).collect::<Vec<_>>(),
            ),
            take(&mut self.mcp, &gone.mcp),
            take(&mut self.allow, &gone.allow),
        ];
        if found.contains(&false) {
            return Err(Refusal::not_found(format!(
                "the grant does not have all of {}",
                gone.flags()
            ))
            .hint(format!(
                "Nothing was changed. Its terms are: {}",
                if before.is_empty() { "none" } else { &before }
            )));
        }
        Ok(self)
    }

    pub fn permissions(&self) -> Permissions {
        Permissions {
            network: self.network,
            read: self.read.clone(),
            ask_to_escalate: self.ask_to_escalate,
            mcp: self.mcp.clone(),
        }
    }

    /// Read afresh for each lease.
    pub fn file_variables(&self) -> Result<BTreeMap<String, String>, Refusal> {
        let Some(path) = &self.env_file else {
            return Ok(BTreeMap::new());
        };
        let refuse = |fault: String| {
            Refusal::invalid(format!(
                "cannot read the env file {}: {fault}",
                path.display()
            ))
            .hint("Each line is NAME=value, with quotes around a value that has spaces")
        };
        let bytes = fs::read(path).map_err(|error| refuse(error.to_string()))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let mut variables = BTreeMap::new();
        for entry in dotenvy::from_read_iter(text.as_bytes()) {
            // The library's own message would quote the line, secret and all.
            let (name, value) =
                entry.map_err(|_| refuse(format!("entry {} is malformed", variables.len() + 1)))?;
            variables.insert(name, value);
        }
        Ok(variables)
    }

    /// What lets each readable toolchain find itself.
    pub fn toolchain_variables(&self) -> BTreeMap<String, String> {
        let variable = |&(name, usual): &(&str, &str)| {
            let folder = env::var_os(name)
                .map(PathBuf::from)
                .or_else(|| Some(env::home_dir()?.join(usual)))?
                .canonicalize()
                .ok()?;
            self.opens(&folder)
                .then(|| Some((name.to_owned(), folder.to_str()?.to_owned())))?
        };
        TOOLCHAIN_HOMES.iter().filter_map(variable).collect()
    }

    pub fn opens(&self, path: &Path) -> bool {
        self.read.iter().any(|readable| path.starts_with(readable))
    }

    /// As `relay-worker grant` takes them.
    pub fn flags(&self) -> String {
        let mut words = Vec::new();
        words.extend(self.network.then(|| "--network".to_owned()));
        let paths = self
            .read
            .iter()
            .map(|path| ("--read", path))
            .chain(self.env_file.iter().map(|path| ("--env-file", path)));
        words.extend(
            paths.flat_map(|(flag, path)| [flag.to_owned(), path.to_string_lossy().into_owned()]),
        );
        words.extend(self.ask_to_escalate.then(|| "--ask-to-escalate".to_owned()));
        for (flag, values) in [("--mcp", &self.mcp), ("--allow", &self.allow)] {
            words.extend(
                values
                    .iter()
                    .flat_map(|value| [flag.to_owned(), value.clone()]),
            );
        }
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
