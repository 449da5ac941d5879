//! Signing a browser in. A sign-in is a device like any other, so whatever ends one ends the other.

use std::time::Duration;

use anyhow::bail;
use derive_new::new;
use relay_client::invite::Invite;
use relay_rules::{
    identity::{Act, InviteKind, Mode, StoredInvite, access},
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{
    Db, Store, Tx,
    audit::NewEntry,
    invites::NewInvite,
    sessions::{BROWSER_DEVICE_PREFIX, SsoIdentity},
};
use relay_types::ids::{AccountId, DeviceId, InviteId};
use strum::Display;

use super::{
    authentication::{Authenticator, Suspended},
    caller::Caller,
    keys::fingerprint,
    lookup::{find_account, find_conversation},
    transaction::begin,
};

pub const SESSION_LIFE: Duration = Duration::from_hours(14 * 24);
const LINK_LIFE: Duration = Duration::from_mins(5);
const MAILED_LINK_LIFE: Duration = Duration::from_mins(30);

#[derive(Clone, new)]
pub struct Sessions {
    store: Store,
    authenticator: Authenticator,
    web_url: String,
    mode: Mode,
}

/// The secret that a browser keeps.
pub struct Session(pub String);

/// How a browser signs in, in the words of its device's name.
#[derive(Clone, Copy, PartialEq, Display)]
enum Method {
    #[strum(to_string = "a link")]
    Link,
    #[strum(to_string = "a mailed link")]
    MailedLink,
    #[strum(to_string = "single sign-on")]
    Sso,
    #[strum(to_string = "the demo")]
    Demo,
}

impl Sessions {
    /// Returns a link that signs a browser in as the caller, and leads to `conversation` if that is
    /// not empty.
    pub async fn create_link(&self, caller: &Caller, conversation: &str) -> anyhow::Result<String> {
        access::require_person(&caller.account, "sign a browser in")?;
        let mut tx = begin(&self.store, caller).await?;
        let onward = match conversation {
            "" => String::new(),
            prefix => format!(
                "?to=/c/{}",
                find_conversation(&mut tx, caller, prefix).await?
            ),
        };
        let secret = insert_link(
            &mut tx,
            InviteKind::SignIn,
            caller.account.id,
            Some(caller.device),
            LINK_LIFE,
        )
        .await?;
        tx.commit().await?;
        Ok(format!("{}/signin/{secret}{onward}", self.web_url))
    }

    /// Returns a link to be mailed, which signs a browser in for the rota alone.
    pub async fn create_mailed_link(
        &self,
        db: &mut Db,
        account: AccountId,
    ) -> sqlx::Result<String> {
        let secret =
            insert_link(db, InviteKind::RotaSignIn, account, None, MAILED_LINK_LIFE).await?;
        Ok(format!("{}/signin/l/{secret}", self.web_url))
    }

    pub async fn sign_in_by_link(&self, secret: &str, kind: InviteKind) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        let account = spend_invite(&mut tx, &hex::decode(secret).unwrap_or_default(), kind).await?;
        let method = match kind {
            InviteKind::SignIn => Method::Link,
            _ => Method::MailedLink,
        };
        open_session(tx, account, method).await
    }

    /// The identity is linked first if the person is signed in, or has an invite. A mail address
    /// never links one, since an admin can set those.
    pub async fn sign_in_by_sso(
        &self,
        identity: SsoIdentity<'_>,
        signed_in: Option<&Caller>,
        invite: &str,
    ) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        let claimant = match (signed_in, invite.trim()) {
            (Some(caller), _) => Some(caller.account.id),
            (None, "") => None,
            (None, invite) => Some(
                spend_invite(
                    &mut tx,
                    &invite.parse::<Invite>()?.secret,
                    InviteKind::Account,
                )
                .await?,
            ),
        };
        if let Some(account) = claimant {
            if !store::sessions::link(&mut tx, identity, account).await? {
                bail!(
                    Refusal::wrong_state("that identity is linked to another account")
                        .hint("Sign in at the provider as yourself")
                );
            }
            NewEntry::new(Some(account), Act::IdentityLinked, identity.issuer)
                .record(&mut tx)
                .await?;
            store::accounts::join(&mut tx, account).await?;
        }
        let unknown = || {
            Refusal::forbidden("no account is linked to that identity")
                .next(IdentityStep::LinkIdentity)
        };
        let account = store::sessions::linked_to(&mut tx, identity)
            .await?
            .ok_or_else(unknown)?;
        open_session(tx, account, Method::Sso).await
    }

    pub async fn become_demo_account(&self, name: &str) -> anyhow::Result<Session> {
        access::require_demo(self.mode)?;
        let mut tx = self.store.begin().await?;
        let account = find_account(&mut tx, name).await?;
        open_session(tx, account.id, Method::Demo).await
    }

    pub async fn identify(&self, session: &Session) -> anyhow::Result<Caller> {
        self.authenticator
            .identify(session.fingerprint(), Suspended::Refuse)
            .await
    }

    pub async fn sign_out(&self, caller: &Caller) -> anyhow::Result<()> {
        let mut db = self.store.connection().await?;
        Ok(store::sessions::end(&mut db, &caller.fingerprint).await?)
    }
}

impl Session {
    /// It has a prefix, so that a certificate, which is public, never passes for a cookie.
    fn fingerprint(&self) -> Vec<u8> {
        fingerprint(format!("session {}", self.0).as_bytes())
    }
}

/// Returns the link's secret.
async fn insert_link(
    db: &mut Db,
    kind: InviteKind,
    account: AccountId,
    issuer: Option<DeviceId>,
    life: Duration,
) -> sqlx::Result<String> {
    let secret: [u8; 32] = rand::random();
    store::invites::insert(
        db,
        NewInvite {
            id: InviteId::random(),
            kind,
            account: Some(account),
            issuer,
            secret_hash: fingerprint(&secret),
            life,
        },
    )
    .await?;
    Ok(hex::encode(secret))
}

async fn spend_invite(db: &mut Db, secret: &[u8], kind: InviteKind) -> anyhow::Result<AccountId> {
    let found = store::invites::lock(db, &fingerprint(secret)).await?;
    let Some(
        invite @ StoredInvite {
            account: Some(account),
            ..
        },
    ) = found.filter(|invite| invite.kind == kind)
    else {
        bail!(
            Refusal::new(
                ErrorReason::InviteUnusable,
                "that is not one of Relay's for this purpose, or part of it is missing"
            )
            .hint("Copy all of it, or get a new one")
        );
    };
    invite.require_redeemable(store::cluster::now(db).await?)?;
    store::invites::spend(db, invite.id, &[], None).await?;
    Ok(account)
}

async fn open_session(mut tx: Tx, account: AccountId, method: Method) -> anyhow::Result<Session> {
    if store::accounts::lock_enabled(&mut tx, account)
        .await?
        .is_none()
    {
        bail!(Refusal::forbidden("this account is disabled").hint("Ask an admin"));
    }
    let session = Session(hex::encode(rand::random::<[u8; 32]>()));
    let device = DeviceId::random();
    let name = format!("{BROWSER_DEVICE_PREFIX}{method}");
    store::devices::insert(&mut tx, device, account, None, &name).await?;
    let expires_at = store::cluster::now(&mut tx).await? + SESSION_LIFE;
    store::devices::certify(&mut tx, device, &session.fingerprint(), expires_at).await?;
    if method == Method::MailedLink {
        store::sessions::limit_to_rota(&mut tx, device).await?;
    }
    NewEntry::new(Some(account), Act::LoggedIn, device)
        .detail(name)
        .record(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(session)
}
