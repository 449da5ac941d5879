//! How many events become durable in a second, beside pgbench's single-row commits.

use std::{
    process::Command,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::try_join_all;
use prost::{Message, bytes::Bytes};
use relay_client::dial::{SERVER_NAME, crypto_provider};
use relay_proto::v1;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio::{net::TcpStream, runtime::Builder};

use super::{
    Report,
    load::{Drone, EVENT_BYTES, FLAGS},
    median,
};
use crate::*;

const WORKERS: usize = 200;
/// The baseline is the better of the two.
const PGBENCH_CLIENTS: [usize; 2] = [16, 64];
const RUN: Duration = Duration::from_secs(5);
const APPEND_EVENTS: &str = "https://relay-coordinator/relay.v1.LeaseService/AppendEvents";

/// A real worker has a machine to itself, and these share the coordinator's cores. So each makes
/// its calls on bare HTTP/2, which is as lean a client as pgbench is.
struct Caller {
    drone: Drone,
    connection: h2::client::SendRequest<Bytes>,
}

pub fn measure(report: &mut Report) {
    let (team, alex) = Team::with_project(&FLAGS, "");
    let owner = alex.channel();
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    let mut callers = Vec::new();
    for mut drone in Drone::fleet(&alex, WORKERS) {
        drone.take_lease(&owner);
        callers.push(runtime.block_on(Caller::connect(&team, drone)));
    }
    let mut rate = |batch: usize| {
        let began = Instant::now();
        let runs = callers
            .drain(..)
            .map(|caller| runtime.spawn(caller.run(batch, began + RUN)));
        let (counts, back): (Vec<usize>, _) = runtime
            .block_on(try_join_all(runs))
            .unwrap()
            .into_iter()
            .unzip();
        callers = back;
        (counts.iter().sum::<usize>() as f64 / began.elapsed().as_secs_f64()) as u64
    };
    let runs: Vec<_> = (0..3)
        .map(|_| {
            let baselines = PGBENCH_CLIENTS.map(|clients| pgbench(&team, clients));
            [baselines.into_iter().max().unwrap(), rate(1), rate(100)]
        })
        .collect();
    let [baseline, single, batched] =
        [0, 1, 2].map(|column| median(runs.iter().map(|run| run[column])));
    let figure = |own: u64| {
        format!(
            "{own} against pgbench's {baseline}: {:.2} x",
            own as f64 / baseline as f64
        )
    };
    report.judge(
        "Durable events a second, 200 workers, 100 a call",
        figure(batched),
        "at least 2 x",
        batched >= 2 * baseline,
    );
    report.judge(
        "The same, one a call",
        figure(single),
        "at least 0.5 x",
        single * 2 >= baseline,
    );
}

impl Caller {
    async fn connect(team: &Team, drone: Drone) -> Self {
        let credential = serde_json::to_value(&drone.credential).unwrap();
        let pem = |field: &str| credential[field].as_str().unwrap().as_bytes();
        let mut roots = rustls::RootCertStore::empty();
        let ca = CertificateDer::from_pem_file(team.data_dir().join("keys/ca.pem"));
        roots.add(ca.unwrap()).unwrap();
        let mut tls = rustls::ClientConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_client_auth_cert(
                vec![CertificateDer::from_pem_slice(pem("certificate")).unwrap()],
                PrivateKeyDer::from_pem_slice(pem("key")).unwrap(),
            )
            .unwrap();
        tls.alpn_protocols = vec![b"h2".to_vec()];
        let socket = TcpStream::connect(&team.address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let stream = tokio_rustls::TlsConnector::from(Arc::new(tls))
            .connect(SERVER_NAME.try_into().unwrap(), socket);
        let (connection, driver) = h2::client::handshake(stream.await.unwrap()).await.unwrap();
        tokio::spawn(driver);
        Self { drone, connection }
    }

    /// Returns how many events were acknowledged.
    async fn run(mut self, batch: usize, until: Instant) -> (usize, Self) {
        let mut count = 0;
        while Instant::now() < until {
            self.append(batch).await;
            count += batch;
        }
        (count, self)
    }

    async fn append(&mut self, count: usize) {
        let (request, acknowledged) = self.drone.next_events(count);
        let head = ::http::Request::post(::http::Uri::from_static(APPEND_EVENTS))
            .header(::http::header::CONTENT_TYPE, "application/grpc")
            .header(::http::header::TE, "trailers");
        std::future::poll_fn(|context| self.connection.poll_ready(context))
            .await
            .unwrap();
        let (reply, mut body) = self
            .connection
            .send_request(head.body(()).unwrap(), false)
            .unwrap();
        body.send_data(framed(&request), true).unwrap();

        let mut reply = reply.await.unwrap().into_body();
        let message = reply.data().await.unwrap().unwrap();
        assert_eq!(message, framed(&v1::AppendEventsResponse { acknowledged }));
        reply
            .flow_control()
            .release_capacity(message.len())
            .unwrap();
        assert_eq!(reply.trailers().await.unwrap().unwrap()["grpc-status"], "0");
    }
}

/// As gRPC sends a message: uncompressed, after its length.
fn framed(message: &impl Message) -> Bytes {
    let mut bytes = Vec::with_capacity(5 + message.encoded_len());
    bytes.push(0);
    bytes.extend((message.encoded_len() as u32).to_be_bytes());
    message.encode(&mut bytes).unwrap();
    bytes.into()
}

/// Single-row commits a second, on the coordinator's own Postgres.
fn pgbench(team: &Team, clients: usize) -> u64 {
    team.sql("DROP TABLE IF EXISTS baseline").unwrap();
    team.sql(
        "CREATE TABLE baseline (client integer, seq bigserial, body bytea, PRIMARY KEY (client, \
         seq))",
    )
    .unwrap();
    let script = team.root.join("baseline.sql");
    write(
        &script,
        &format!(
            "INSERT INTO baseline (client, body) VALUES (:client_id, '{}');",
            "x".repeat(EVENT_BYTES)
        ),
    );
    let program = team
        .sql("SELECT setting || '/pgbench' FROM pg_config WHERE name = 'BINDIR'")
        .unwrap()
        .remove(0);
    let mut command = Command::new(program);
    command
        .args(
            format!(
                "-n -M prepared -c {clients} -j 2 -T {} -U relay -h",
                RUN.as_secs()
            )
            .split(' '),
        )
        .arg(team.data_dir().join("run"));
    let printed = Ran::of(command.arg("-f").arg(script).arg("postgres"), b"").ok();
    printed
        .split_once("tps = ")
        .unwrap()
        .1
        .split('.')
        .next()
        .unwrap()
        .parse()
        .unwrap()
}
