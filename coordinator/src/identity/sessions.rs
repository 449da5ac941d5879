//! Signing a browser in. A sign-in is a device like any other, so whatever ends one ends the other.

use std::time::Duration;

use anyhow::bail;
use derive_new::new;
use relay_client::invite::Invite;
use relay_rules::{
    identity::{Act, InviteKind, Mode, SignInMethod, StoredInvite, access},
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{
    Db, Store, Tx,
    audit::NewEntry,
    invites::NewInvite,
    sessions::{LinkedIdentity, Parent, SsoIdentity},
};
use relay_types::ids::{AccountId, DeviceId, InviteId};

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

/// How a browser is coming in.
struct Arrival<'a> {
    /// Its kind and system, as in "Firefox on Linux".
    browser: &'a str,
    method: SignInMethod,
    parent: Option<Parent>,
}

struct SpentInvite {
    id: InviteId,
    account: AccountId,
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

    pub async fn sign_in_by_link(
        &self,
        secret: &str,
        kind: InviteKind,
        browser: &str,
    ) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        let link = spend_invite(&mut tx, &hex::decode(secret).unwrap_or_default(), kind).await?;
        let mut arrival = Arrival::new(browser, SignInMethod::MailedLink);
        if kind == InviteKind::SignIn {
            let parent = store::sessions::lock_parent(&mut tx, link.id).await?;
            arrival.parent = Some(parent.ok_or_else(access::certificate_ended)?);
            arrival.method = SignInMethod::Link;
        }
        open_session(tx, link.account, arrival).await
    }

    /// An `invite` that is not empty links the identity first. A mail address never links one,
    /// since an admin can set those.
    pub async fn sign_in_by_sso(
        &self,
        identity: SsoIdentity<'_>,
        invite: &str,
        browser: &str,
    ) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        if !invite.is_empty() {
            let secret = invite.parse::<Invite>()?.secret;
            let account = spend_invite(&mut tx, &secret, InviteKind::Account)
                .await?
                .account;
            link(&mut tx, identity, account).await?;
            store::accounts::join(&mut tx, account).await?;
        }
        let unknown = || {
            Refusal::forbidden("no account is linked to that identity")
                .next(IdentityStep::LinkIdentity)
        };
        let account = store::sessions::linked_to(&mut tx, identity)
            .await?
            .ok_or_else(unknown)?;
        open_session(tx, account, Arrival::new(browser, SignInMethod::Sso)).await
    }

    /// It takes the place of the caller's identity at that provider, if they have one.
    pub async fn link_identity(
        &self,
        caller: &Caller,
        identity: SsoIdentity<'_>,
    ) -> anyhow::Result<()> {
        let mut tx = begin(&self.store, caller).await?;
        link(&mut tx, identity, caller.account.id).await?;
        Ok(tx.commit().await?)
    }

    /// The other browsers that came in by single sign-on are signed out.
    pub async fn unlink_identity(&self, caller: &Caller, issuer: &str) -> anyhow::Result<()> {
        let account = caller.account.id;
        let mut tx = begin(&self.store, caller).await?;
        if !store::sessions::unlink(&mut tx, account, issuer).await? {
            bail!(
                Refusal::not_found("you have no identity at that provider")
                    .hint("Look at your account again")
            );
        }
        store::sessions::end_by_method(&mut tx, account, SignInMethod::Sso, caller.device).await?;
        caller
            .did(Act::IdentityUnlinked, issuer)
            .record(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn list_identities(&self, caller: &Caller) -> anyhow::Result<Vec<LinkedIdentity>> {
        let mut db = self.store.connection().await?;
        Ok(store::sessions::identities(&mut db, caller.account.id).await?)
    }

    pub async fn become_demo_account(&self, name: &str, browser: &str) -> anyhow::Result<Session> {
        access::require_demo(self.mode)?;
        let mut tx = self.store.begin().await?;
        let account = find_account(&mut tx, name).await?;
        open_session(tx, account.id, Arrival::new(browser, SignInMethod::Demo)).await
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

impl<'a> Arrival<'a> {
    fn new(browser: &'a str, method: SignInMethod) -> Self {
        Self {
            browser,
            method,
            parent: None,
        }
    }
}

/// Voids the links that were mailed to the account, and signs out the browsers that used one.
pub async fn end_mailed_access(
    db: &mut Db,
    caller: &Caller,
    account: AccountId,
) -> sqlx::Result<()> {
    store::invites::revoke_unspent(db, account, Some(InviteKind::RotaSignIn)).await?;
    store::sessions::end_by_method(db, account, SignInMethod::MailedLink, caller.device).await
}

async fn link(db: &mut Db, identity: SsoIdentity<'_>, account: AccountId) -> anyhow::Result<()> {
    if !store::sessions::link(db, identity, account).await? {
        bail!(
            Refusal::wrong_state("that identity is linked to another account")
                .hint("Sign in at the provider as yourself")
        );
    }
    Ok(
        NewEntry::new(Some(account), Act::IdentityLinked, identity.issuer)
            .record(db)
            .await?,
    )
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

async fn spend_invite(db: &mut Db, secret: &[u8], kind: InviteKind) -> anyhow::Result<SpentInvite> {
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
    Ok(SpentInvite {
        id: invite.id,
        account,
    })
}

async fn open_session(
    mut tx: Tx,
    account: AccountId,
    arrival: Arrival<'_>,
) -> anyhow::Result<Session> {
    let Arrival {
        browser,
        method,
        parent,
    } = arrival;
    if store::accounts::lock_enabled(&mut tx, account)
        .await?
        .is_none()
    {
        bail!(Refusal::forbidden("this account is disabled").hint("Ask an admin"));
    }
    let session = Session(hex::encode(rand::random::<[u8; 32]>()));
    let device = DeviceId::random();
    let name = method.device_name(browser, parent.as_ref().map(|parent| parent.name.as_str()));
    store::devices::insert(&mut tx, device, account, None, &name).await?;
    let expires_at = store::cluster::now(&mut tx).await? + SESSION_LIFE;
    store::devices::certify(&mut tx, device, &session.fingerprint(), expires_at).await?;
    store::sessions::mark_browser(&mut tx, device, method, parent.map(|parent| parent.id)).await?;
    NewEntry::new(Some(account), Act::LoggedIn, device)
        .detail(name)
        .record(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(session)
}
