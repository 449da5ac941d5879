//! The operations of `AccountService` and `AuditService`.

use relay_proto::{
    Refusal,
    ids::{InviteId, check_name},
    v1::{self, Act, ErrorReason, InviteKind, Role},
};

use super::find_project;
use crate::{
    coordinator::{Call, Coordinator},
    rules::access,
    store::{self, Db, Page, accounts::Account},
};

impl Coordinator {
    pub async fn who_am_i(
        &self,
        call: &Call,
        _: v1::WhoAmIRequest,
    ) -> anyhow::Result<v1::WhoAmIResponse> {
        Ok(v1::WhoAmIResponse {
            account: Some(call.account.clone().into()),
            demo: self.settings.demo,
            limits: Some(self.settings.limits.for_workers()),
        })
    }

    pub async fn list_accounts(
        &self,
        _: &Call,
        request: v1::ListAccountsRequest,
    ) -> anyhow::Result<v1::ListAccountsResponse> {
        let page = Page::new(request.page_size, &request.page_token)?;
        let (accounts, next_page_token) =
            store::accounts::list(&mut *self.store.connection().await?, page).await?;
        Ok(v1::ListAccountsResponse {
            accounts,
            next_page_token,
        })
    }

    pub async fn invite_account(
        &self,
        call: &Call,
        request: v1::InviteAccountRequest,
    ) -> anyhow::Result<v1::InviteAccountResponse> {
        access::require_admin(call.account.admin, "invite someone")?;
        check_name("an account", &request.name)?;
        let once = self.begin_once(call).await?;
        if let Some(mut tx) = once.tx {
            let account = store::accounts::invite(&mut tx, &request.name, request.admin).await?.ok_or_else(|| {
                Refusal::new(ErrorReason::NameTaken, format!("{} is the name of someone who has logged in, and stays theirs even if they are disabled", request.name)).hint(format!(
                    "Choose another name. They can add a device with `relayctl account add-device`; if they are locked out, the operator runs `relay-coordinator recover {}`",
                    request.name
                ))
            })?;
            call.did(Act::AccountInvited, &account.name)
                .detail(if account.admin { "admin" } else { "" })
                .record(&mut tx)
                .await?;
            for name in &request.projects {
                let project = find_project(&mut tx, &call.account, name).await?;
                store::projects::set_role(&mut tx, project.id, account.id, Role::Member).await?;
                call.did(Act::MemberAdded, &account.name)
                    .project(project.id)
                    .detail(Role::Member)
                    .record(&mut tx)
                    .await?;
            }
            store::invites::revoke_unspent(&mut tx, Some(account.id), None).await?;
            self.insert_invite(
                &mut tx,
                InviteId(once.id),
                InviteKind::Account,
                Some(account.id),
                Some(call.device),
            )
            .await?;
            tx.commit().await?;
        }
        let (invite, expires_at) = self.invite_with_expiry(InviteId(once.id)).await?;
        Ok(v1::InviteAccountResponse { invite, expires_at })
    }

    pub async fn invite_device(
        &self,
        call: &Call,
        _: v1::InviteDeviceRequest,
    ) -> anyhow::Result<v1::InviteDeviceResponse> {
        let (invite, expires_at) = self.invite_self(call, InviteKind::Device).await?;
        Ok(v1::InviteDeviceResponse { invite, expires_at })
    }

    pub async fn disable_account(
        &self,
        call: &Call,
        request: v1::DisableAccountRequest,
    ) -> anyhow::Result<v1::DisableAccountResponse> {
        access::require_admin(call.account.admin, "disable an account")?;
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let account = find_account(&mut tx, &request.name).await?;
            access::require_another_admin(
                &store::accounts::lock_admins(&mut tx).await?,
                &account.person(),
            )?;
            store::accounts::disable(&mut tx, account.id).await?;
            call.did(Act::AccountDisabled, &account.name)
                .record(&mut tx)
                .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::DisableAccountResponse {})
    }

    pub async fn list_invites(
        &self,
        call: &Call,
        request: v1::ListInvitesRequest,
    ) -> anyhow::Result<v1::ListInvitesResponse> {
        let (only, page) = (
            (!call.account.admin).then_some(call.account.id),
            Page::new(request.page_size, &request.page_token)?,
        );
        let (invites, next_page_token) =
            store::invites::list_unspent(&mut *self.store.connection().await?, only, page).await?;
        Ok(v1::ListInvitesResponse {
            invites,
            next_page_token,
        })
    }

    pub async fn revoke_invite(
        &self,
        call: &Call,
        request: v1::RevokeInviteRequest,
    ) -> anyhow::Result<v1::RevokeInviteResponse> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            if !store::invites::revoke(
                &mut tx,
                request.id.parse()?,
                (!call.account.admin).then_some(call.account.id),
            )
            .await?
            {
                return Err(Refusal::not_found("there is no such unspent invite")
                    .hint("See `relayctl invite list`")
                    .into());
            }
            call.did(Act::InviteRevoked, &request.id)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        Ok(v1::RevokeInviteResponse {})
    }

    pub async fn list_audit_entries(
        &self,
        call: &Call,
        request: v1::ListAuditEntriesRequest,
    ) -> anyhow::Result<v1::ListAuditEntriesResponse> {
        let (mut db, page) = (
            self.store.connection().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let (entries, next_page_token) = store::audit::list(
            &mut db,
            &call.account,
            &request.project,
            &request.actor,
            page,
        )
        .await?;
        Ok(v1::ListAuditEntriesResponse {
            entries,
            next_page_token,
        })
    }
}

pub async fn find_account(db: &mut Db, name: &str) -> anyhow::Result<Account> {
    let account = find_even_if_disabled(db, name).await?;
    if account.disabled {
        let hint = match account.service {
            true => "That is final for a service account. Create one under another name".to_owned(),
            false => format!(
                "The operator can let them back in with `relay-coordinator recover {name} --enable`"
            ),
        };
        return Err(Refusal::wrong_state(format!("{name} is disabled"))
            .hint(hint)
            .into());
    }
    Ok(account)
}

pub(super) async fn find_even_if_disabled(db: &mut Db, name: &str) -> anyhow::Result<Account> {
    let unknown = || {
        Refusal::not_found(format!("there is no account named {name:?}"))
            .hint("See `relayctl account list`, or create it with `relayctl account invite NAME`")
    };
    Ok(store::accounts::find(db, name).await?.ok_or_else(unknown)?)
}
