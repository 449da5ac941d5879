//! The owner's settings, and what their administrator requires.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;

#[derive(Deserialize)]
pub struct ConfigReply {
    pub config: OwnersConfig,
}

/// As Codex reports them, or as one of its files has them.
#[derive(Default, Deserialize)]
pub struct OwnersConfig {
    pub model: Option<String>,
    pub model_provider: Option<String>,
    pub model_providers: Option<BTreeMap<String, Provider>>,
    pub mcp_servers: Option<BTreeMap<String, McpSettings>>,
    pub shell_environment_policy: Option<EnvironmentPolicy>,
}

#[derive(Deserialize)]
pub struct Provider {
    pub env_key: Option<String>,
    pub env_http_headers: Option<BTreeMap<String, String>>,
    pub requires_openai_auth: Option<bool>,
}

#[derive(Deserialize)]
pub struct McpSettings {
    /// Unset for a server that is reached over HTTP.
    pub command: Option<IgnoredAny>,
    pub cwd: Option<PathBuf>,
    pub env_vars: Option<Vec<Value>>,
    pub bearer_token_env_var: Option<String>,
    pub env_http_headers: Option<BTreeMap<String, String>>,
}

#[derive(Deserialize)]
pub struct EnvironmentPolicy {
    pub set: Option<BTreeMap<String, IgnoredAny>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ApprovalPolicy {
    OnRequest,
    Never,
    /// Whether Codex may ask, for each kind of question.
    Granular(BTreeMap<String, bool>),
    #[serde(untagged)]
    Other(Value),
}

#[derive(Deserialize)]
pub struct RequirementsReply {
    pub requirements: Option<Requirements>,
}

/// From an Enterprise workspace, or from the machine. `None` allows anything.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Requirements {
    pub allowed_approval_policies: Option<Vec<ApprovalPolicy>>,
    pub allowed_approvals_reviewers: Option<Vec<String>>,
    pub allowed_permission_profiles: Option<IgnoredAny>,
    pub allowed_sandbox_modes: Option<Vec<String>>,
    pub feature_requirements: Option<BTreeMap<String, bool>>,
    pub hooks: Option<BTreeMap<String, Value>>,
}

#[derive(Deserialize)]
pub struct HooksOfFolder {
    pub hooks: Vec<Hook>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hook {
    pub is_managed: bool,
    pub enabled: bool,
    pub trust_status: String,
}

#[derive(Deserialize)]
pub struct SkillsOfFolder {
    pub skills: Vec<Skill>,
}

#[derive(Deserialize)]
pub struct Skill {
    pub path: PathBuf,
    pub enabled: bool,
}

impl OwnersConfig {
    /// `None` for one that is built into Codex.
    pub fn provider(&self) -> Option<&Provider> {
        self.model_providers
            .as_ref()?
            .get(self.model_provider.as_ref()?)
    }

    /// The variable that holds the provider's key, if one does.
    pub fn key_variable(&self) -> Option<&str> {
        self.provider()?.env_key.as_deref()
    }

    /// The variables from which Codex reads a key or a header, or which it gives a server.
    pub fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for provider in self.model_providers.iter().flat_map(BTreeMap::values) {
            names.extend(provider.env_key.as_deref());
            names.extend(
                provider
                    .env_http_headers
                    .iter()
                    .flat_map(BTreeMap::values)
                    .map(String::as_str),
            );
        }
        for server in self.mcp_servers.iter().flat_map(BTreeMap::values) {
            names.extend(server.bearer_token_env_var.as_deref());
            names.extend(server.env_vars.iter().flatten().filter_map(Value::as_str));
            names.extend(
                server
                    .env_http_headers
                    .iter()
                    .flat_map(BTreeMap::values)
                    .map(String::as_str),
            );
        }
        names
    }
}
