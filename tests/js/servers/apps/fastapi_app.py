"""A workshop's API, written as FastAPI's tutorial would have it, with every default. Run by uvicorn."""

from collections.abc import AsyncIterable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Form, HTTPException, Query, Response, UploadFile
from fastapi.security import OAuth2PasswordBearer, OAuth2PasswordRequestForm
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

TOKEN = "fastapi-token-52be07"


class GearCreate(BaseModel):
    name: str
    teeth: int = Field(ge=3)
    tags: list[str] = []
    oiled_at: datetime | None = None


class GearUpdate(BaseModel):
    name: str | None = None
    oiled_at: datetime | None = None


class Gear(GearCreate):
    id: int


class GearPage(BaseModel):
    items: list[Gear]
    total: int
    page: int
    size: int
    pages: int


class GearFilter(BaseModel):
    min_teeth: int = 0
    offset: int = 0
    limit: int = 10


class Drawing(BaseModel):
    filename: str
    content_type: str
    size: int
    caption: str


class Tick(BaseModel):
    number: int


class User(BaseModel):
    username: str
    email: str
    hashed_password: str
    api_key: str


class Token(BaseModel):
    access_token: str
    token_type: str


def signed_in(token: Annotated[str, Depends(OAuth2PasswordBearer(tokenUrl="token"))]) -> None:
    if token != TOKEN:
        raise HTTPException(401, "Not signed in", headers={"WWW-Authenticate": "Bearer"})


gears: dict[int, Gear] = {}
drawings: dict[int, bytes] = {}
router = APIRouter(prefix="/api/v1", dependencies=[Depends(signed_in)])


@router.get("/gears/", tags=["gears"])
def read_gears(skip: int = 0, limit: int = 10, tag: Annotated[list[str] | None, Query()] = None) -> list[Gear]:
    return [gear for gear in gears.values() if set(tag or []) <= set(gear.tags)][skip : skip + limit]


@router.get("/catalog", tags=["catalog"])
def read_catalog(page: Annotated[int, Query(ge=1)] = 1, size: int = 10) -> GearPage:
    items = list(gears.values())[(page - 1) * size : page * size]
    return GearPage(items=items, total=len(gears), page=page, size=size, pages=-(-len(gears) // size))


@router.post("/gears/search", tags=["gears"])
def search_gears(where: GearFilter) -> list[Gear]:
    return [gear for gear in gears.values() if gear.teeth >= where.min_teeth][where.offset : where.offset + where.limit]


@router.post("/gears/", tags=["gears"], status_code=201)
def create_gear(gear: GearCreate) -> Gear:
    if any(other.name == gear.name for other in gears.values()):
        raise HTTPException(409, "That name is taken")
    number = max(gears, default=0) + 1
    gears[number] = Gear(id=number, **gear.model_dump())
    return gears[number]


@router.get("/gears/{gear_id}", tags=["gears"])
def read_gear(gear_id: int) -> Gear:
    if gear_id not in gears:
        raise HTTPException(404, "No such gear")
    return gears[gear_id]


@router.patch("/gears/{gear_id}", tags=["gears"])
def update_gear(gear_id: int, change: GearUpdate) -> Gear:
    gears[gear_id] = read_gear(gear_id).model_copy(update=change.model_dump(exclude_unset=True))
    return gears[gear_id]


@router.delete("/gears/{gear_id}", tags=["gears"], status_code=204)
def delete_gear(gear_id: int) -> None:
    del gears[read_gear(gear_id).id]


@router.post("/gears/{gear_id}/drawing", tags=["gears"])
async def upload_drawing(gear_id: int, file: UploadFile, caption: Annotated[str, Form()] = "") -> Drawing:
    drawings[gear_id] = await file.read()
    return Drawing(filename=file.filename, content_type=file.content_type, size=file.size, caption=caption)


# Like most of its kind, this route does not tell the document that it gives bytes, so the document promises JSON.
@router.get("/gears/{gear_id}/drawing", tags=["gears"])
def download_drawing(gear_id: int):
    return Response(drawings[gear_id], media_type="application/octet-stream")


@router.get("/ticks/stream", response_class=EventSourceResponse)
async def stream_ticks(count: int) -> AsyncIterable[Tick]:
    for number in range(count):
        yield Tick(number=number)


@router.get("/gears.jsonl", tags=["gears"])
async def export_gears() -> AsyncIterable[Gear]:
    for gear in gears.values():
        yield gear


@router.get("/users/me", tags=["users"])
def read_users_me() -> User:
    return User(username="ada", email="ada@example.com", hashed_password="$2b$12$c2FsdHNhbHQ", api_key="wk_live_93d1f0a7")


app = FastAPI(title="Workshop")
app.include_router(router)


@app.post("/token")
def login_for_access_token(form: Annotated[OAuth2PasswordRequestForm, Depends()]) -> Token:
    if (form.username, form.password) != ("ada", "analytical-engine"):
        raise HTTPException(400, "Wrong username or password")
    return Token(access_token=TOKEN, token_type="bearer")
