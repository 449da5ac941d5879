"""Start a task on an organization's worker, and follow it until it stops. The exit status is 0 if it completed."""

import argparse
import sys
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

import grpc
from relay.v1 import conversations_pb2 as pb
from relay.v1 import events_pb2 as events
from relay.v1.conversations_pb2_grpc import ConversationServiceStub

AT_REST = {
    events.TASK_STATE_COMPLETED: "completed",
    events.TASK_STATE_CHECKPOINTED: "stopped",
    events.TASK_STATE_FAILED: "failed",
    events.TASK_STATE_CANCELLED: "cancelled",
}


def connect(address: str, folder: Path) -> ConversationServiceStub:
    ca, key, cert = ((folder / name).read_bytes() for name in ("ca.pem", "key.pem", "cert.pem"))
    # The coordinator's certificate has this name, whatever its address.
    options = [("grpc.ssl_target_name_override", "relay-coordinator")]
    return ConversationServiceStub(grpc.secure_channel(address, grpc.ssl_channel_credentials(ca, key, cert), options))


def follow(relay: ConversationServiceStub, conversation: str) -> Iterator[events.Event]:
    """Each event once, through any break in the connection."""
    cursor = pb.Cursor()
    while True:
        try:
            for page in relay.WatchEvents(pb.WatchEventsRequest(conversation=conversation, cursor=cursor)):
                yield from page.events
                cursor = page.next
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.UNAVAILABLE:
                raise
        time.sleep(1)


def show(text: str) -> None:
    """An agent wrote it, so it must not drive the terminal."""
    print("".join(letter for letter in text if letter.isprintable() or letter in "\n\t"), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("address", "project", "worker", "prompt"):
        parser.add_argument(name)
    parser.add_argument("--credentials", type=Path, default=Path(), help="the folder with the three PEM files")
    args = parser.parse_args()

    relay = connect(args.address, args.credentials)
    request = pb.StartRequest(project=args.project, worker=args.worker, prompt=args.prompt)
    started = relay.Start(request, metadata=(("idempotency-key", str(uuid.uuid4())),)).conversation
    for event in follow(relay, started.conversation):
        if event.HasField("reply"):
            show(event.reply.text)
        elif event.HasField("command_finished"):
            run = event.command_finished
            show(f"$ {run.command} (exit {run.exit_code if run.HasField('exit_code') else 'unknown'})")
        elif event.state_changed.state in AT_REST:
            show(f"{started.conversation}: {AT_REST[event.state_changed.state]} {event.state_changed.detail}")
            return int(event.state_changed.state != events.TASK_STATE_COMPLETED)
    return 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except grpc.RpcError as error:
        sys.exit(f"error: {error.details()}")
    except OSError as error:
        sys.exit(f"error: {error}")
