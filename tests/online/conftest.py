import pytest

from game.online import link
from tests.online.rig import Rig
from tools.online.servers import own_redis, redis_program


@pytest.fixture
def rig(tmp_path, monkeypatch):
    """Nothing is listening until `rig.serve`."""
    monkeypatch.setattr(link, "FIRST_PAUSE", 0.02)
    rig = Rig(tmp_path)
    yield rig
    rig.close()


@pytest.fixture
def server(rig):
    return rig.serve()


@pytest.fixture(scope="session")
def own_redis_url(tmp_path_factory):
    if not redis_program():
        pytest.skip("there is no redis-server on the path")
    with own_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
def redis_url(own_redis_url):
    with pytest.importorskip("redis").Redis.from_url(own_redis_url) as redis:
        redis.flushall()
    return own_redis_url


@pytest.fixture(params=["sqlite", "redis"])
def store_at(request, tmp_path):
    redis = request.param == "redis"
    return request.getfixturevalue("redis_url") if redis else str(tmp_path / "tables.sqlite")
