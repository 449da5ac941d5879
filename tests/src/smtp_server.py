"""A real SMTP server on loopback, which wants a login. It prints its port, then what it is told, as JSON lines.

With a certificate and its key as arguments it offers STARTTLS. Without, it would take a password in the clear.
"""

import asyncio
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session


def say(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


def log_in(_: SMTP, session: Session, __: Envelope, ___: str, login: LoginPassword) -> AuthResult:
    say(password=login.password.decode(), tls=session.ssl is not None)
    return AuthResult(success=True)


class Inbox:
    async def handle_DATA(self, _: SMTP, session: Session, envelope: Envelope) -> str:
        say(greeting=session.host_name, mail=(envelope.original_content or b"").decode())
        return "250 OK"


async def serve() -> None:
    context = None
    if len(sys.argv) == 3:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(sys.argv[1], sys.argv[2])

    def connection() -> SMTP:
        return SMTP(Inbox(), hostname="mail.test", tls_context=context, authenticator=log_in, auth_require_tls=False)

    server = await asyncio.get_running_loop().create_server(connection, "127.0.0.1", 0)
    say(port=server.sockets[0].getsockname()[1])
    await server.serve_forever()


asyncio.run(serve())
