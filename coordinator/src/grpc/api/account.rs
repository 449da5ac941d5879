//! `relay.v1.AccountService`.

use relay_proto::v1::{self, account_service_server::AccountService};
use relay_rules::identity::{AccountKind, GitIdentity, InviteKind, Mode};
use relay_store::Page;
use relay_wire::{FromWire, ToWire};
use tonic::Request;

use crate::{
    grpc::{
        announced::Announced,
        handler::{Reply, respond},
        requests::optional_id,
    },
    identity::{Accounts, Invites},
    services::Services,
};

pub struct AccountApi {
    accounts: Accounts,
    invites: Invites,
    announced: Announced,
}

impl AccountApi {
    pub fn new(services: &Services, announced: Announced) -> Self {
        Self {
            accounts: services.accounts.clone(),
            invites: services.invites.clone(),
            announced,
        }
    }
}

#[tonic::async_trait]
impl AccountService for AccountApi {
    async fn who_am_i(&self, request: Request<v1::WhoAmIRequest>) -> Reply<v1::WhoAmIResponse> {
        respond(request, |caller, _| async move {
            Ok(v1::WhoAmIResponse {
                account: Some(caller.account.to_wire()),
                demo: self.announced.mode == Mode::Demo,
                limits: Some(self.announced.limits),
            })
        })
        .await
    }

    async fn set_git_identity(
        &self,
        request: Request<v1::SetGitIdentityRequest>,
    ) -> Reply<v1::SetGitIdentityResponse> {
        respond(request, |caller, request| async move {
            let identity = GitIdentity::from_wire(request.identity.unwrap_or_default())?;
            self.accounts.set_git_identity(&caller, &identity).await?;
            Ok(v1::SetGitIdentityResponse {})
        })
        .await
    }

    async fn list_accounts(
        &self,
        request: Request<v1::ListAccountsRequest>,
    ) -> Reply<v1::ListAccountsResponse> {
        respond(request, |_, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.accounts.list(page).await?;
            Ok(v1::ListAccountsResponse {
                accounts: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn invite_account(
        &self,
        request: Request<v1::InviteAccountRequest>,
    ) -> Reply<v1::InviteAccountResponse> {
        respond(request, |caller, request| async move {
            let kind = AccountKind::of_person(request.admin.into());
            let invited = self
                .invites
                .invite_account(&caller, &request.name, kind, &request.projects)
                .await?;
            Ok(v1::InviteAccountResponse {
                invite: invited.issued.invite.to_string(),
                expires_at: Some(invited.issued.expires_at.to_wire()),
                admin: invited.kind == AccountKind::Admin,
            })
        })
        .await
    }

    async fn invite_device(
        &self,
        request: Request<v1::InviteDeviceRequest>,
    ) -> Reply<v1::InviteDeviceResponse> {
        respond(request, |caller, _| async move {
            let issued = self
                .invites
                .invite_self(&caller, InviteKind::Device)
                .await?;
            Ok(v1::InviteDeviceResponse {
                invite: issued.invite.to_string(),
                expires_at: Some(issued.expires_at.to_wire()),
            })
        })
        .await
    }

    async fn list_devices(
        &self,
        request: Request<v1::ListDevicesRequest>,
    ) -> Reply<v1::ListDevicesResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.accounts.list_devices(&caller, page).await?;
            let devices = found.items.into_iter().map(|device| v1::Device {
                id: device.id.to_string(),
                name: device.name,
                current: device.id == caller.device,
                created_at: Some(device.created_at.to_wire()),
                expires_at: Some(device.expires_at.to_wire()),
            });
            Ok(v1::ListDevicesResponse {
                devices: devices.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn revoke_device(
        &self,
        request: Request<v1::RevokeDeviceRequest>,
    ) -> Reply<v1::RevokeDeviceResponse> {
        respond(request, |caller, request| async move {
            let device = optional_id(&request.id)?.unwrap_or(caller.device);
            self.accounts.revoke_device(&caller, device).await?;
            Ok(v1::RevokeDeviceResponse {})
        })
        .await
    }

    async fn revoke_other_devices(
        &self,
        request: Request<v1::RevokeOtherDevicesRequest>,
    ) -> Reply<v1::RevokeOtherDevicesResponse> {
        respond(request, |caller, _| async move {
            let ended = self.accounts.revoke_other_devices(&caller).await?;
            Ok(v1::RevokeOtherDevicesResponse { ended })
        })
        .await
    }

    async fn set_admin(
        &self,
        request: Request<v1::SetAdminRequest>,
    ) -> Reply<v1::SetAdminResponse> {
        respond(request, |caller, request| async move {
            let kind = AccountKind::of_person(request.admin.into());
            self.accounts.set_kind(&caller, &request.name, kind).await?;
            Ok(v1::SetAdminResponse {})
        })
        .await
    }

    async fn disable_account(
        &self,
        request: Request<v1::DisableAccountRequest>,
    ) -> Reply<v1::DisableAccountResponse> {
        respond(request, |caller, request| async move {
            self.accounts.disable(&caller, &request.name).await?;
            Ok(v1::DisableAccountResponse {})
        })
        .await
    }

    async fn list_invites(
        &self,
        request: Request<v1::ListInvitesRequest>,
    ) -> Reply<v1::ListInvitesResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.invites.list(&caller, page).await?;
            let invites = found.items.into_iter().map(|invite| v1::PendingInvite {
                id: invite.id.to_string(),
                kind: invite.kind.to_wire(),
                account: invite.account,
                expires_at: Some(invite.expires_at.to_wire()),
            });
            Ok(v1::ListInvitesResponse {
                invites: invites.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn revoke_invite(
        &self,
        request: Request<v1::RevokeInviteRequest>,
    ) -> Reply<v1::RevokeInviteResponse> {
        respond(request, |caller, request| async move {
            self.invites.revoke(&caller, request.id.parse()?).await?;
            Ok(v1::RevokeInviteResponse {})
        })
        .await
    }
}
