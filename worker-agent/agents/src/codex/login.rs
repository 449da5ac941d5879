//! The kind of login that a profile has, as Codex reports it.

use super::{
    protocol::{Account, OwnersConfig, ReadAccount},
    rpc::Rpc,
};
use crate::login::Login;

pub async fn ask_login(rpc: &mut Rpc, owners: &OwnersConfig) -> Login {
    let Ok(status) = rpc.call(&ReadAccount {}).await else {
        return Login::Unknown;
    };
    match status.account {
        None if status.requires_openai_auth => Login::Missing,
        None if owners.key_variable().is_some() => Login::ApiKey,
        None => Login::NotNeeded,
        Some(Account::ApiKey) => Login::ApiKey,
        Some(Account::Chatgpt { plan_type }) => Login::Plan(plan_type.unwrap_or_default()),
        Some(Account::Other) => Login::Unknown,
    }
}
