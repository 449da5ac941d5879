//! What every page's handler has to hand.

use std::{ops::Deref, sync::Arc};

use relay_rules::identity::Mode;
use relay_types::ids::Epoch;

use super::provider::Oidc;
use crate::{identity::Keys, services::Services};

pub struct App {
    pub services: Services,
    pub mode: Mode,
    /// They sign forms and cookies.
    pub keys: Arc<Keys>,
    pub epoch: Epoch,
    /// What links begin with.
    pub web_url: String,
    pub oidc: Option<Oidc>,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}
