//! Every route, with what it takes to reach it. The operations behind them then apply their own rules.

use std::sync::Arc;

use axum::{
    Router,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};

use super::{
    App, actions, admin, assets, console, conversation, demo, files, gaps, intake, links,
    listener::Peer,
    oidc, overview,
    page::Failure,
    request::{Guest, Visitor},
    rota, signin, timeline, workers,
};
use crate::{coordinator::Coordinator, throttle::Throttle};

const MAX_OPEN_BYTES: usize = 64 << 10;
const MAX_FORM_BYTES: usize = 32 << 20;

macro_rules! routes {
    (
        static { $($static_path:literal => $asset:path,)* }
        own_secret { $($open_method:ident $open_path:literal => $open:path,)* }
        guests { $($guest_method:ident $guest_path:literal => $guest:path,)* }
        $($is_rota:literal { $($method:ident $path:literal => $handler:path,)* })*
    ) => {
        /// Each method and path.
        pub const ROUTES: &[(&str, &str)] = &[
            $(("get", $static_path),)* $((stringify!($open_method), $open_path),)* $((stringify!($guest_method), $guest_path),)* $($((stringify!($method), $path),)*)*
        ];

        pub fn router(coordinator: &Coordinator) -> Router<Arc<Coordinator>> {
            let open = Router::new()
                $(.route($open_path, $open_method($open)))*
                $(.route($guest_path, $guest_method(async |State(app): App, request: Request| $guest(Guest::of(app, request).await?).await)))*
                .layer(DefaultBodyLimit::max(MAX_OPEN_BYTES))
                .layer(middleware::from_fn_with_state(Arc::new(Throttle::of_visits(&coordinator.settings)), admit));
            Router::new()
                $($(.route($path, $method(async |State(app): App, request: Request| match Visitor::of(app, request, $is_rota).await {
                    Ok(visitor) => $handler(visitor).await.into_response(),
                    Err(turned_away) => turned_away,
                })))*)*
                .layer(DefaultBodyLimit::max(MAX_FORM_BYTES))
                $(.route($static_path, get($asset)))*
                .merge(open)
        }
    };
}

routes! {
    static {
        "/assets/{*name}" => assets::serve,
    }
    own_secret {
        get "/l/{token}" => links::show,
        post "/l/{token}" => links::act,
        post "/intake/cancellations" => intake::report,
    }
    guests {
        get "/signin" => signin::page,
        post "/signin" => signin::mail,
        get "/signin/{secret}" => signin::by_link,
        get "/signin/l/{secret}" => signin::mailed_link,
        post "/signin/l/{secret}" => signin::by_mailed_link,
        post "/sso/start" => oidc::start,
        get "/sso/callback" => oidc::finish,
    }
    // Any sign-in, a mailed link's included.
    true {
        get "/" => overview::page,
        post "/signout" => signin::sign_out,
        get "/gaps" => gaps::list,
        get "/gaps/{gap}" => gaps::page,
        post "/gaps/{gap}/decide" => gaps::decide,
        post "/gaps/{gap}/withdraw" => gaps::withdraw,
        get "/inbox" => gaps::inbox,
        get "/inbox/{number}" => gaps::message,
        get "/rota" => rota::page,
        get "/rota/people" => rota::people,
        get "/rota/export/{name}" => rota::export,
        post "/rota/import" => rota::import,
        post "/rota/zone" => rota::set_zone,
        post "/rota/cancel" => rota::cancel,
        post "/rota/assign" => rota::assign,
        post "/rota/person" => rota::update_person,
        post "/rota/shift" => rota::update_shift,
    }
    // A whole sign-in.
    false {
        post "/start" => actions::start,
        get "/c/{id}" => conversation::page,
        get "/c/{id}/live" => timeline::live,
        get "/c/{id}/handoff" => conversation::context,
        post "/c/{id}/send" => actions::send,
        post "/c/{id}/pause" => actions::pause,
        post "/c/{id}/resume" => actions::resume,
        post "/c/{id}/cancel" => actions::cancel,
        post "/c/{id}/archive" => actions::archive,
        get "/archive" => overview::archive,
        post "/c/{id}/handoff" => actions::hand_off,
        post "/c/{id}/withdraw" => actions::withdraw,
        post "/c/{id}/accept" => actions::accept,
        post "/c/{id}/decline" => actions::decline,
        post "/c/{id}/takeover" => actions::take_over,
        post "/c/{id}/approval" => actions::answer_approval,
        post "/c/{id}/suggestion" => actions::answer_suggestion,
        get "/c/{id}/files" => files::page,
        post "/c/{id}/files" => files::save,
        get "/c/{id}/changes" => files::changes,
        get "/c/{id}/console" => console::page,
        post "/c/{id}/console" => console::start,
        post "/c/{id}/console/stop" => console::stop,
        get "/workers" => workers::page,
        post "/workers/opt" => workers::opt,
        post "/workers/revoke" => workers::revoke,
        get "/account" => workers::account,
        post "/account" => workers::update_account,
        post "/account/device" => workers::remove_device,
        post "/account/sso" => oidc::link,
        get "/admin" => admin::page,
        post "/admin/invite" => admin::invite,
        post "/admin/disable" => admin::disable,
        post "/admin/project" => admin::update_project,
        post "/admin/member" => admin::set_member,
        post "/demo/switch" => demo::switch,
        post "/demo/handoff" => demo::handoff,
        post "/demo/pantry" => demo::pantry,
        post "/demo/clock" => demo::clock,
    }
}

async fn admit(
    State(throttle): State<Arc<Throttle>>,
    ConnectInfo(Peer(peer)): ConnectInfo<Peer>,
    request: Request,
    next: Next,
) -> Response {
    match throttle.admit(Some(peer.ip())) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Failure::from(refusal).into_response(),
    }
}
