//! The web door. Like the gRPC one, it only passes calls on; `routes` says who may reach each page
//! at all.

mod app;
mod assets;
mod conversation;
mod demo;
mod frame;
mod headers;
mod hints;
mod html;
mod intake;
mod links;
mod listener;
mod lists;
mod overview;
mod provider;
mod request;
mod response;
mod rota;
mod routes;
mod search;
mod server;
mod settings;
mod sign_in;
mod team;

pub use self::{
    app::App, listener::Listener, provider::Oidc, routes::ROUTES, server::serve,
    settings::WebSettings,
};
