"""Every error leaves the server as a reason and a message."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from cardshed.rules import Malformed, Refused


class Problem(BaseModel):
    reason: str
    message: str


class Denied(Exception):
    """A request that the site won't carry out."""

    def __init__(self, status: int, reason: str, message: str, retry_after: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.reason = reason
        self.message = message
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}

    def response(self) -> JSONResponse:
        # A message may quote a lone surrogate from the request, which UTF-8 can't carry.
        message = self.message.encode(errors="replace").decode()
        return JSONResponse({"reason": self.reason, "message": message}, self.status, self.headers)


def as_denied(error: Exception) -> Denied:
    match error:
        case Denied():
            return error
        case Refused() | Malformed():
            return Denied(422, error.reason, str(error))
        case RequestValidationError():
            first = error.errors()[0]
            place = ".".join(str(part)[:40] for part in first["loc"][1:]) or first["loc"][0]
            return Denied(422, "malformed", f"{place}: {first['msg']}")
        case HTTPException():
            denied = Denied(
                error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail
            )
            denied.headers.update(error.headers or {})
            return denied
    raise error


def handle_errors(app: FastAPI) -> None:
    async def respond(_request: Request, error: Exception) -> JSONResponse:
        return as_denied(error).response()

    for kind in (Denied, Refused, Malformed, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, respond)
