"""The receipt service: the dealers' steps over HTTP, made durable. It needs the extra `server`.

`http/` calls `games/`, which calls `store/`. The modules beside them serve all three.
"""
