//! Every route, with what it takes to reach it. The operations behind them then apply their own
//! rules.

use std::sync::Arc;

use axum::{
    Router,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};

use super::{
    app::App,
    assets,
    conversation::{changes, commands, console, files, handoff, images, news, timeline},
    demo, intake, links,
    listener::Peer,
    lists, overview,
    request::{Guest, SignIn, Visitor},
    response::Failure,
    rota::{calendar, downloads, gaps, outbox, people, settings, shift_edits, staffing, upload},
    search,
    sign_in::{self, by_link, sso},
    team::{account, admin, projects, workers},
};
use crate::throttle::{Allowances, Throttle};

const MAX_OPEN_BYTES: usize = 64 << 10;
const MAX_FORM_BYTES: usize = 32 << 20;

macro_rules! routes {
    (
        static { $($static_path:literal => $asset:path,)* }
        own_secret { $($open_method:ident $open_path:literal => $open:path,)* }
        guests { $($guest_method:ident $guest_path:literal => $guest:path,)* }
        $(signed_in($needed:path) { $($method:ident $path:literal => $handler:path,)* })*
    ) => {
        /// Each method and path.
        pub const ROUTES: &[(&str, &str)] = &[
            $(("get", $static_path),)*
            $((stringify!($open_method), $open_path),)*
            $((stringify!($guest_method), $guest_path),)*
            $($((stringify!($method), $path),)*)*
        ];

        pub fn router(allowances: Allowances) -> Router<Arc<App>> {
            let throttle = Arc::new(Throttle::of_visits(allowances));
            let open = Router::new()
                $(.route($open_path, $open_method($open)))*
                $(.route($guest_path, $guest_method(async |State(app), request: Request| {
                    $guest(Guest::read(app, request).await?).await
                })))*
                .layer(DefaultBodyLimit::max(MAX_OPEN_BYTES))
                .layer(middleware::from_fn_with_state(throttle, admit));
            Router::new()
                $($(.route($path, $method(async |State(app), request: Request| {
                    match Visitor::admit(app, request, $needed).await {
                        Ok(visitor) => $handler(visitor).await.into_response(),
                        Err(turned_away) => turned_away,
                    }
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
        get "/l/{token}/stop" => links::show,
        post "/l/{token}/stop" => links::stop,
        get "/l/{token}/shifts.ics" => downloads::feed,
        post "/intake/cancellations" => intake::report,
    }
    guests {
        get "/signin" => sign_in::page::show,
        post "/signin" => by_link::mail,
        get "/signin/{secret}" => by_link::enter,
        get "/signin/l/{secret}" => by_link::show_mailed,
        post "/signin/l/{secret}" => by_link::enter_mailed,
        post "/sso/start" => sso::start,
        get "/sso/callback" => sso::finish,
    }
    signed_in(SignIn::Any) {
        get "/" => overview::page,
        post "/signout" => by_link::sign_out,
        get "/gaps" => gaps::list,
        get "/gaps/{gap}" => gaps::page,
        post "/gaps/{gap}/decide" => gaps::decide,
        post "/gaps/{gap}/withdraw" => gaps::withdraw,
        get "/inbox" => outbox::list,
        get "/inbox/{number}" => outbox::page,
        get "/rota" => calendar::page,
        get "/rota/new" => shift_edits::new_page,
        post "/rota/new" => shift_edits::add,
        post "/rota/shift" => shift_edits::update,
        post "/rota/shift/repeat" => shift_edits::repeat,
        post "/rota/shift/remove" => shift_edits::remove,
        post "/rota/cancel" => staffing::cancel,
        post "/rota/assign" => staffing::assign,
        post "/rota/unassign" => staffing::take_off,
        post "/rota/cover" => staffing::find_cover,
        get "/rota/people" => people::page,
        post "/rota/people" => people::add,
        post "/rota/person" => people::update,
        post "/rota/person/page" => people::send_page,
        post "/rota/person/remove" => people::remove,
        get "/rota/import" => upload::page,
        post "/rota/import" => upload::import,
        get "/rota/export/{name}" => downloads::export,
        post "/rota/subscribe" => downloads::subscribe,
        get "/rota/settings" => settings::page,
        post "/rota/settings" => settings::update,
        post "/rota/zone" => settings::set_zone,
    }
    signed_in(SignIn::Full) {
        post "/start" => commands::start,
        get "/c/{id}" => timeline::page,
        get "/c/{id}/live" => news::stream,
        get "/c/{id}/news" => news::poll,
        get "/c/{id}/handoff" => handoff::page,
        get "/c/{id}/image" => images::image,
        post "/c/{id}/send" => commands::send,
        post "/c/{id}/pause" => commands::pause,
        post "/c/{id}/resume" => commands::resume,
        post "/c/{id}/cancel" => commands::cancel,
        post "/c/{id}/archive" => commands::archive,
        post "/c/{id}/delete" => commands::delete,
        post "/c/{id}/rename" => commands::rename,
        get "/archive" => lists::archived,
        post "/archive" => lists::archive,
        get "/search" => search::page,
        post "/c/{id}/handoff" => commands::hand_off,
        post "/c/{id}/withdraw" => commands::withdraw,
        post "/c/{id}/accept" => commands::accept,
        post "/c/{id}/decline" => commands::decline,
        post "/c/{id}/takeover" => commands::take_over,
        post "/c/{id}/approval" => commands::answer_approval,
        post "/c/{id}/suggestion" => commands::answer_suggestion,
        get "/c/{id}/files" => files::page,
        post "/c/{id}/files" => files::save,
        get "/c/{id}/changes" => changes::page,
        post "/c/{id}/comment" => changes::comment,
        get "/c/{id}/console" => console::page,
        post "/c/{id}/console" => console::start,
        post "/c/{id}/console/stop" => console::stop,
        get "/workers" => workers::page,
        post "/workers/opt" => workers::opt,
        post "/workers/revoke" => workers::revoke,
        get "/account" => account::page,
        post "/account" => account::update,
        post "/account/device" => account::remove_device,
        post "/account/others" => account::remove_other_devices,
        post "/account/invite" => account::add_device,
        post "/account/worker" => account::remove_worker,
        post "/account/sso" => sso::link_identity,
        post "/account/unlink" => sso::unlink_identity,
        get "/admin" => admin::page,
        post "/admin/invite" => admin::invite,
        post "/admin/disable" => admin::disable,
        post "/admin/role" => admin::set_role,
        post "/admin/project" => projects::update,
        post "/admin/member" => projects::set_member,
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
