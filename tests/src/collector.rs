//! An OTLP/gRPC receiver on loopback, which keeps the spans that it is sent.

use std::sync::{Arc, Mutex};

use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    common::v1::any_value::Value,
    trace::v1::Span,
};
use tokio_stream::wrappers::TcpListenerStream;
use tonic::{Request, Response, Status, transport};

use crate::runtime::{Server, listen};

pub struct Collector {
    pub url: String,
    received: Received,
    _server: Server,
}

#[derive(Clone, Default)]
struct Received(Arc<Mutex<Vec<(String, Span)>>>);

impl Collector {
    pub fn start() -> Self {
        let (listener, address) = listen();
        let received = Received::default();
        let service = TraceServiceServer::new(received.clone());
        let serve = async {
            transport::Server::builder()
                .add_service(service)
                .serve_with_incoming(TcpListenerStream::new(listener))
                .await
                .unwrap()
        };
        Self {
            url: format!("http://{address}"),
            received,
            _server: Server::spawn(serve),
        }
    }

    /// Each with the name of the program that sent it.
    pub fn spans(&self) -> Vec<(String, Span)> {
        self.received.0.lock().unwrap().clone()
    }
}

#[tonic::async_trait]
impl TraceService for Received {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        for batch in request.into_inner().resource_spans {
            let named = batch
                .resource
                .unwrap()
                .attributes
                .into_iter()
                .find(|attribute| attribute.key == "service.name");
            let Some(Value::StringValue(program)) =
                named.and_then(|attribute| attribute.value?.value)
            else {
                panic!("no service.name")
            };
            let spans = batch.scope_spans.into_iter().flat_map(|scope| scope.spans);
            self.0
                .lock()
                .unwrap()
                .extend(spans.map(|span| (program.clone(), span)));
        }
        Ok(Response::new(Default::default()))
    }
}
