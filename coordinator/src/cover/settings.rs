//! The flags for mail, chat and the planner.

use lettre::message::Mailbox;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Messages")]
pub struct MailSettings {
    /// Really send mail, through smtps://USER:PASSWORD@HOST or smtp://…:587?tls=required [default:
    /// only capture it]
    #[arg(long, value_name = "URL")]
    pub(crate) smtp_url: Option<String>,
    /// The sender of every mail
    #[arg(
        long,
        value_name = "ADDRESS",
        default_value = "Relay <relay@relay.test>"
    )]
    pub(crate) mail_from: Mailbox,
    /// A domain to which mail may go, or * for any. May be repeated
    #[arg(
        long,
        value_name = "DOMAIN",
        default_value = "relay.test",
        value_delimiter = ','
    )]
    pub(crate) mail_domain: Vec<String>,
    /// A chat tool's incoming webhook, which gets decisions and outcomes
    #[arg(long, value_name = "URL")]
    pub(crate) webhook_url: Option<String>,
    /// The JSON that the webhook takes
    #[arg(long, value_enum, default_value = "slack")]
    pub(crate) webhook_format: ChatFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ChatFormat {
    /// One field, `text`
    Slack,
    Discord,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Planner")]
pub struct PlannerSettings {
    /// What orders the eligible people
    #[arg(long, value_enum, default_value = "offline")]
    pub(crate) planner: Provider,
    /// The provider's address, such as https://bedrock-runtime.eu-west-1.amazonaws.com or https://api.openai.com/v1
    #[arg(long, value_name = "URL")]
    pub(crate) planner_url: Option<String>,
    /// The model's id
    #[arg(long, value_name = "ID")]
    pub(crate) planner_model: Option<String>,
    /// The organisation's API key. The variable or the settings file keeps it out of process
    /// listings [default for Bedrock: the usual AWS credentials]
    #[arg(long, value_name = "KEY")]
    pub(crate) planner_key: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Provider {
    /// Deterministic, with no model
    Offline,
    /// Amazon Bedrock's Converse API
    Bedrock,
    /// Any OpenAI-compatible chat completions endpoint
    Openai,
}
