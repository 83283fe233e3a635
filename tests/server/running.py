import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """In a thread, since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()
