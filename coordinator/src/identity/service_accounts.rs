//! The operations of `ServiceAccountService`. Each credential is a device, so its renewals end with it.

use std::time::Duration;

use rcgen::PublicKey;
use relay_proto::{
    Refusal,
    ids::{DeviceId, check_name},
    v1::{self, Act, ErrorReason},
};

use super::{
    certificates::{public_key, subject},
    find_account, find_project,
    projects::role_or_member,
};
use crate::{
    coordinator::{Call, Coordinator},
    rules::access,
    store,
};

const DEVICE: &str = "PEM credential";
const LONGEST_GRACE: Duration = Duration::from_hours(30 * 24);

impl Coordinator {
    pub async fn create_service_account(
        &self,
        call: &Call,
        request: v1::CreateServiceAccountRequest,
    ) -> anyhow::Result<v1::CreateServiceAccountResponse> {
        access::require_admin(call.account.admin, "create a service account")?;
        check_name("a service account", &request.name)?;
        let (key, role, once) = (
            public_key(&request.csr)?,
            role_or_member(request.role)?,
            self.begin_once(call).await?,
        );
        if let Some(mut tx) = once.tx {
            let project = find_project(&mut tx, &call.account, &request.project).await?;
            let account = store::accounts::insert_service(&mut tx, &request.name).await?.ok_or_else(|| {
                Refusal::new(ErrorReason::NameTaken, format!("there is, or was, an account named {}", request.name))
                    .hint(
                        "Choose another name. `relayctl service-account rotate` gives an existing one a new credential",
                    )
            })?;
            store::projects::set_role(&mut tx, project.id, account.id, role).await?;
            store::devices::insert(&mut tx, DeviceId(once.id), account.id, None, DEVICE).await?;
            call.did(Act::ServiceAccountCreated, &account.name)
                .project(project.id)
                .detail(role)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        let certificate = self
            .certify_service(&request.name, DeviceId(once.id), &key)
            .await?;
        Ok(v1::CreateServiceAccountResponse {
            certificate,
            ca_pem: self.keys.ca_pem.clone(),
        })
    }

    pub async fn rotate_service_account(
        &self,
        call: &Call,
        request: v1::RotateServiceAccountRequest,
    ) -> anyhow::Result<v1::RotateServiceAccountResponse> {
        access::require_admin(call.account.admin, "rotate a service account's credential")?;
        let grace = Duration::try_from(request.grace.unwrap_or_default())
            .ok()
            .filter(|grace| *grace <= LONGEST_GRACE);
        let grace = grace.ok_or_else(|| {
            Refusal::invalid("the grace is from 0 seconds to 30 days")
                .hint("Give a time such as 1h")
        })?;
        let (key, once) = (public_key(&request.csr)?, self.begin_once(call).await?);
        if let Some(mut tx) = once.tx {
            let account = find_account(&mut tx, &request.name).await?;
            // Otherwise an admin would gain a person's login, and with it their workers.
            if !account.service {
                return Err(Refusal::forbidden(format!(
                    "{} is a person, and no service account",
                    account.name
                ))
                .hint("See `relayctl account list`")
                .into());
            }
            store::sessions::lock_enabled(&mut tx, account.id)
                .await?
                .ok_or_else(|| {
                    Refusal::wrong_state("it has just been disabled").hint("Create another")
                })?;
            store::devices::retire_all(&mut tx, account.id, grace).await?;
            store::devices::insert(&mut tx, DeviceId(once.id), account.id, None, DEVICE).await?;
            call.did(Act::ServiceAccountRotated, &account.name)
                .detail(format!("grace: {}", humantime::format_duration(grace)))
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        let certificate = self
            .certify_service(&request.name, DeviceId(once.id), &key)
            .await?;
        Ok(v1::RotateServiceAccountResponse {
            certificate,
            ca_pem: self.keys.ca_pem.clone(),
        })
    }

    /// A repeated call gets another certificate for the same key and device.
    async fn certify_service(
        &self,
        name: &str,
        device: DeviceId,
        key: &PublicKey,
    ) -> anyhow::Result<Option<v1::Certificate>> {
        let mut db = self.store.connection().await?;
        let account = find_account(&mut db, name).await?;
        Ok(Some(
            self.certify(&mut db, device, subject(&account, None), key)
                .await?,
        ))
    }
}
