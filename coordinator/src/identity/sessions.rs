//! Signing a browser in. A sign-in is a device like any other, so whatever ends one ends the other.

use std::time::Duration;

use relay_client::invite::Invite;
use relay_proto::{
    Refusal,
    ids::{AccountId, DeviceId, InviteId},
    v1::{self, Act, ErrorReason, InviteKind},
};

use super::{enrollment::lock_invite, find_account, find_conversation, fingerprint};
use crate::{
    coordinator::{Call, Coordinator},
    rules::access,
    store::{self, Db, Tx, audit::Entry},
};

pub const SESSION_LIFE: Duration = Duration::from_hours(14 * 24);
const LINK_LIFE: Duration = Duration::from_mins(5);
const MAILED_LINK_LIFE: Duration = Duration::from_mins(30);

/// The secret that a browser keeps.
pub struct Session(pub String);

impl Coordinator {
    pub async fn create_sign_in_link(
        &self,
        call: &Call,
        request: v1::CreateSignInLinkRequest,
    ) -> anyhow::Result<v1::CreateSignInLinkResponse> {
        access::require_person(call.account.service, "sign a browser in")?;
        let mut tx = self.begin(call).await?;
        let onward = match request.conversation.as_str() {
            "" => String::new(),
            prefix => format!("?to=/c/{}", find_conversation(&mut tx, call, prefix).await?),
        };
        let url = self
            .sign_in_link(&mut tx, call.account.id, Some(call.device))
            .await?
            + &onward;
        tx.commit().await?;
        Ok(v1::CreateSignInLinkResponse { url })
    }

    /// With no `issuer` it is one to be mailed, which gives rota rights only.
    pub async fn sign_in_link(
        &self,
        db: &mut Db,
        account: AccountId,
        issuer: Option<DeviceId>,
    ) -> sqlx::Result<String> {
        let (kind, life, path) = if issuer.is_some() {
            (InviteKind::SignIn, LINK_LIFE, "signin")
        } else {
            (InviteKind::RotaSignIn, MAILED_LINK_LIFE, "signin/l")
        };
        let secret: [u8; 32] = rand::random();
        store::invites::insert(
            db,
            InviteId::random(),
            kind,
            Some(account),
            issuer,
            &fingerprint(&secret),
            life,
        )
        .await?;
        Ok(format!("{}/{path}/{}", self.web_url, hex::encode(secret)))
    }

    pub async fn sign_in_by_link(&self, secret: &str, kind: InviteKind) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        let account = spend(&mut tx, &hex::decode(secret).unwrap_or_default(), kind).await?;
        open_session(
            tx,
            account,
            if kind == InviteKind::SignIn {
                "a link"
            } else {
                "a mailed link"
            },
            kind == InviteKind::RotaSignIn,
        )
        .await
    }

    /// `identity` is a verified issuer and subject. It is linked first if the person is signed in, or has an invite.
    /// A mail address never links one, since an admin can set those.
    pub async fn sign_in_by_sso(
        &self,
        identity: (&str, &str),
        signed_in: Option<&Call>,
        invite: &str,
    ) -> anyhow::Result<Session> {
        let mut tx = self.store.begin().await?;
        let claimant = match (signed_in, invite.trim()) {
            (Some(call), _) => Some(call.account.id),
            (None, "") => None,
            (None, invite) => Some(
                spend(
                    &mut tx,
                    &invite.parse::<Invite>()?.secret,
                    InviteKind::Account,
                )
                .await?,
            ),
        };
        if let Some(account) = claimant {
            if !store::sessions::link(&mut tx, identity, account).await? {
                return Err(
                    Refusal::wrong_state("that identity is linked to another account")
                        .hint("Sign in at the provider as yourself")
                        .into(),
                );
            }
            Entry::new(Some(account), Act::IdentityLinked, identity.0)
                .record(&mut tx)
                .await?;
            store::accounts::join(&mut tx, account).await?;
        }
        let unknown = || {
            Refusal::forbidden("no account is linked to that identity")
                .hint("Sign in once with your invite, or link it on your account's page after `relayctl web`")
        };
        let account = store::sessions::linked_to(&mut tx, identity)
            .await?
            .ok_or_else(unknown)?;
        open_session(tx, account, "single sign-on", false).await
    }

    pub async fn become_demo_account(&self, name: &str) -> anyhow::Result<Session> {
        access::require_demo(self.settings.demo)?;
        let mut tx = self.store.begin().await?;
        let account = find_account(&mut tx, name).await?.id;
        open_session(tx, account, "the demo", false).await
    }

    pub async fn identify_session(&self, Session(secret): &Session) -> anyhow::Result<Call> {
        self.identify(session_fingerprint(secret), false).await
    }

    pub async fn sign_out(&self, call: &Call) -> anyhow::Result<()> {
        Ok(store::sessions::end(&mut *self.store.connection().await?, &call.fingerprint).await?)
    }
}

async fn spend(tx: &mut Tx, secret: &[u8], kind: InviteKind) -> anyhow::Result<AccountId> {
    let unknown = || {
        Refusal::new(
            ErrorReason::InviteUnusable,
            "that is not one of Relay's for this purpose, or part of it is missing",
        )
        .hint("Copy all of it, or get a new one")
    };
    let invite = lock_invite(tx, secret).await.map_err(|error| {
        if error.is::<Refusal>() {
            unknown().into()
        } else {
            error
        }
    })?;
    let account = invite
        .account
        .filter(|_| invite.standing.kind == kind)
        .ok_or_else(unknown)?;
    access::require_redeemable(&invite.standing, store::cluster::now(tx).await?)?;
    store::invites::spend(tx, invite.id, &[], &Default::default()).await?;
    Ok(account)
}

async fn open_session(
    mut tx: Tx,
    account: AccountId,
    how: &str,
    rota_only: bool,
) -> anyhow::Result<Session> {
    store::sessions::lock_enabled(&mut tx, account)
        .await?
        .ok_or_else(|| Refusal::forbidden("this account is disabled").hint("Ask an admin"))?;
    let (secret, name) = (
        hex::encode(rand::random::<[u8; 32]>()),
        format!("{}{how}", store::sessions::DEVICE_PREFIX),
    );
    let (device, now) = (
        store::devices::insert(&mut tx, DeviceId::random(), account, None, &name).await?,
        store::cluster::now(&mut tx).await?,
    );
    store::devices::certify(
        &mut tx,
        device,
        &session_fingerprint(&secret),
        now + SESSION_LIFE,
    )
    .await?;
    if rota_only {
        store::sessions::limit_to_rota(&mut tx, device).await?;
    }
    Entry::new(Some(account), Act::LoggedIn, device)
        .detail(name)
        .record(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(Session(secret))
}

/// With a prefix, so that a certificate, which is public, never passes for a cookie.
fn session_fingerprint(secret: &str) -> Vec<u8> {
    fingerprint(format!("session {secret}").as_bytes())
}
