"""An OpenID provider that checks PKCE, and that can be told to misbehave."""

import base64
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT_ID = "the-site"
ISSUER = "https://accounts.provider.test"


def new_key():
    return RSAKey.generate_key(2048, {"kid": "only"})


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = new_key()
        self.grants = {}
        self.down = False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def approve(self, request, subject, key=None, **claims):
        """Gives the code for an authorization request's parameters."""
        now = int(time.time())
        usual = {"iss": ISSUER, "aud": CLIENT_ID, "sub": subject, "iat": now, "exp": now + 3600}
        claims = usual | {"nonce": request["nonce"]} | claims
        token = jwt.encode({"alg": "RS256", "kid": "only"}, claims, key or self.key)
        assert request["code_challenge_method"] == "S256"
        self.grants[request["state"]] = (request["code_challenge"], token)
        return request["state"]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = self.server.url
        discovery = {
            "issuer": ISSUER,
            "authorization_endpoint": f"{url}/authorize",
            "token_endpoint": f"{url}/token",
            "jwks_uri": f"{url}/keys",
            "id_token_signing_alg_values_supported": ["RS256"],
        }
        keys = {"keys": [self.server.key.as_dict(private=False)]}
        self.answer(200, keys if self.path == "/keys" else discovery)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode()))
        challenge, token = self.server.grants.pop(form["code"], (None, None))
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        if base64.urlsafe_b64encode(digest).rstrip(b"=").decode() == challenge:
            self.answer(200, {"access_token": "a", "token_type": "Bearer", "id_token": token})
        else:
            self.answer(400, {"error": "invalid_grant"})

    def answer(self, status, data):
        self.send_response(503 if self.server.down else status)
        self.end_headers()
        self.wfile.write(b"Down" if self.server.down else json.dumps(data).encode())

    def log_message(self, *_):
        pass
