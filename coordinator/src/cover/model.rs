//! The organisation's model, through either provider's wire format.

use std::time::Duration;

use genai::{
    Client, ModelIden, ServiceTarget,
    adapter::AdapterKind,
    chat::{ChatOptions, ChatRequest, ChatResponse},
    resolver::{AuthData, Endpoint},
};
use relay_program::describe;
use relay_rules::refusal::Refusal;
use relay_types::text::one_line;

use super::{
    aws::AwsKeys,
    settings::{PlannerSettings, Provider},
};
use crate::outbound::{http_client, http_url};

const CALL_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_REPLY_TOKENS: u32 = 2000;

pub struct Model {
    client: Client,
    kind: AdapterKind,
    endpoint: Endpoint,
    key: Key,
    name: String,
}

enum Key {
    Given(String),
    Aws(Box<AwsKeys>),
}

impl Model {
    /// `None` only for `offline`. A provider that is named, and lacks a setting, is an error.
    pub fn new(settings: &PlannerSettings) -> anyhow::Result<Option<Self>> {
        let Some(unnamed) = Self::unnamed(settings)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            name: given(settings.planner_model.as_deref(), "planner-model")?,
            ..unnamed
        }))
    }

    /// Enough to list the provider's models, and not to ask one.
    pub fn unnamed(settings: &PlannerSettings) -> anyhow::Result<Option<Self>> {
        let kind = match settings.planner {
            Provider::Offline
                if settings.planner_url.is_some() || settings.planner_model.is_some() =>
            {
                return Err(
                    Refusal::invalid("a model is named, but the planner is offline")
                        .hint("Add --planner bedrock or openai")
                        .into(),
                );
            }
            Provider::Offline => return Ok(None),
            Provider::Bedrock => AdapterKind::BedrockApi,
            Provider::Openai => AdapterKind::OpenAI,
        };

        let mut url = http_url(
            &given(settings.planner_url.as_deref(), "planner-url")?,
            "--planner-url",
        )?;
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Some(Self {
            client: Client::builder()
                .with_reqwest(http_client(CALL_TIMEOUT)?)
                .build()?,
            kind,
            endpoint: Endpoint::from_owned(url.to_string()),
            key: match (&settings.planner_key, kind) {
                (None, AdapterKind::BedrockApi) => Key::Aws(Box::new(AwsKeys::new(&url)?)),
                (key, _) => Key::Given(given(key.as_deref(), "planner-key")?),
            },
            name: String::new(),
        }))
    }

    pub fn is_bedrock(&self) -> bool {
        self.kind == AdapterKind::BedrockApi
    }

    pub fn label(&self) -> String {
        format!(
            "{} {}",
            if self.is_bedrock() {
                "bedrock"
            } else {
                "openai"
            },
            self.name
        )
    }

    pub async fn ask(&self, request: ChatRequest) -> Result<ChatResponse, String> {
        let key = self.key().await?;
        let target = ServiceTarget {
            endpoint: self.endpoint.clone(),
            auth: AuthData::from_single(&key),
            model: ModelIden::new(self.kind, self.name.clone()),
        };
        let options = ChatOptions::default().with_max_tokens(MAX_REPLY_TOKENS);
        self.client
            .exec_chat(target, request, Some(&options))
            .await
            .map_err(|error| explain(&error, &key))
    }

    pub async fn list(&self) -> Result<Vec<String>, String> {
        let key = self.key().await?;
        self.client
            .all_model_names(
                self.kind,
                (self.endpoint.clone(), AuthData::from_single(&key)),
            )
            .await
            .map_err(|error| explain(&error, &key))
    }

    async fn key(&self) -> Result<String, String> {
        match &self.key {
            Key::Given(key) => Ok(key.clone()),
            Key::Aws(keys) => keys
                .key()
                .await
                .map_err(|error| one_line(&describe(&error), 400)),
        }
    }
}

/// A provider may quote the key that it refuses.
fn explain(error: &genai::Error, key: &str) -> String {
    one_line(&error.to_string().replace(key, "[masked]"), 400)
}

fn given(value: Option<&str>, flag: &str) -> Result<String, Refusal> {
    match value.map(str::trim) {
        None | Some("") => {
            let variable = flag.to_uppercase().replace('-', "_");
            Err(
                Refusal::invalid(format!("a model planner needs --{flag}")).hint(format!(
                    "Give it, or RELAY_{variable}; or leave out --planner"
                )),
            )
        }
        Some(value) => Ok(value.to_owned()),
    }
}
