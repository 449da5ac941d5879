//! Accounts for integrations. Each credential is a device, so its renewals end with it.

use std::time::Duration;

use anyhow::bail;
use derive_new::new;
use jiff::SignedDuration;
use rcgen::PublicKey;
use relay_rules::{
    identity::{Act, IssuedCertificate, Role, access},
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::Store;
use relay_types::ids::{DeviceId, check_name};

use super::{
    caller::Caller,
    issuer::{CertificateIssuer, public_key},
    lookup::{find_account, find_project},
    transaction::begin_once,
};

const DEVICE_NAME: &str = "PEM credential";
const LONGEST_GRACE: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, new)]
pub struct ServiceAccounts {
    store: Store,
    issuer: CertificateIssuer,
}

pub struct ServiceCredential {
    pub certificate: IssuedCertificate,
    pub ca_pem: String,
}

impl ServiceAccounts {
    pub async fn create(
        &self,
        caller: &Caller,
        name: &str,
        project: &str,
        role: Role,
        csr: &str,
    ) -> anyhow::Result<ServiceCredential> {
        access::require_admin(&caller.account, "create a service account")?;
        check_name("a service account", name)?;
        let key = public_key(csr)?;
        let write = begin_once(&self.store, caller).await?;
        let device = DeviceId(write.id);
        if let Some(mut tx) = write.tx {
            let project = find_project(&mut tx, &caller.account, project)
                .await?
                .project;
            let taken = || {
                Refusal::new(
                    ErrorReason::NameTaken,
                    format!("there is, or was, an account named {name}"),
                )
                .next(IdentityStep::ChooseAnotherServiceName)
            };
            let account = store::accounts::insert_service(&mut tx, name)
                .await?
                .ok_or_else(taken)?;
            store::members::set_role(&mut tx, project.id, account.id, role).await?;
            store::devices::insert(&mut tx, device, account.id, None, DEVICE_NAME).await?;
            caller
                .did(Act::ServiceAccountCreated, name)
                .project(project.id)
                .detail(role)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        self.credential(name, device, &key).await
    }

    /// Issues a new credential. The earlier ones go on working for the length of `grace`.
    pub async fn rotate(
        &self,
        caller: &Caller,
        name: &str,
        grace: SignedDuration,
        csr: &str,
    ) -> anyhow::Result<ServiceCredential> {
        access::require_admin(&caller.account, "rotate a service account's credential")?;
        let grace = Duration::try_from(grace)
            .ok()
            .filter(|grace| *grace <= LONGEST_GRACE);
        let grace = grace.ok_or_else(|| {
            Refusal::invalid("the grace is from 0 seconds to 30 days")
                .hint("Give a time such as 1h")
        })?;
        let key = public_key(csr)?;
        let write = begin_once(&self.store, caller).await?;
        let device = DeviceId(write.id);
        if let Some(mut tx) = write.tx {
            let account = find_account(&mut tx, name).await?;
            access::require_service(&account)?;
            if store::accounts::lock_enabled(&mut tx, account.id)
                .await?
                .is_none()
            {
                bail!(Refusal::wrong_state("it has just been disabled").hint("Create another"));
            }
            store::devices::retire_all(&mut tx, account.id, grace).await?;
            store::devices::insert(&mut tx, device, account.id, None, DEVICE_NAME).await?;
            caller
                .did(Act::ServiceAccountRotated, name)
                .detail(format!("grace: {}", humantime::format_duration(grace)))
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        self.credential(name, device, &key).await
    }

    /// A repeated call gets another certificate for the same key and device.
    async fn credential(
        &self,
        name: &str,
        device: DeviceId,
        key: &PublicKey,
    ) -> anyhow::Result<ServiceCredential> {
        let mut db = self.store.connection().await?;
        let account = find_account(&mut db, name).await?;
        Ok(ServiceCredential {
            certificate: self
                .issuer
                .issue(&mut db, device, &account, None, key)
                .await?,
            ca_pem: self.issuer.ca_pem(),
        })
    }
}
