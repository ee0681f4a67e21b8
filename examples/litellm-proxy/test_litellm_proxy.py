"""The real LiteLLM proxy, between an OpenAI client and Anthropic or Gemini.

    pip install 'litellm[proxy]'
    llm-conformance check test_litellm_proxy.py

If the proxy has a virtual environment of its own, set LITELLM_COMMAND to the `litellm` in it.
"""

import json
import os
import shutil
import socket
import subprocess
import sysconfig
import time

import pytest

import conformance

COMMAND = os.environ.get("LITELLM_COMMAND") or shutil.which("litellm", path=sysconfig.get_path("scripts")) or "litellm"
KEY = "sk-dummy"


@conformance.gateway("openai-chat", upstream="anthropic", stream="both", providers=["anthropic"])
@conformance.gateway("openai-chat", upstream="gemini", stream="both", providers=["google"])
def litellm_proxy(upstream: conformance.Endpoint, tmp_path):
    config, log, port = tmp_path / "config.yaml", tmp_path / "proxy.log", free_port()
    config.write_text(json.dumps(settings_for(upstream)))
    words = [COMMAND, "--config", config, "--host", "127.0.0.1", "--port", str(port)]
    # The environment already has stand-ins for the real keys, and LiteLLM's settings for working offline.
    with log.open("w") as output, subprocess.Popen(words, cwd=tmp_path, stdout=output, stderr=output) as proxy:
        try:
            while not is_listening(port):
                if proxy.poll() is not None:
                    pytest.fail(f"The proxy ended: {log.read_text()[-300:]}")
                time.sleep(0.1)
            yield conformance.Route(base_url=f"http://127.0.0.1:{port}/v1", model="under-test", api_key=KEY)
        finally:
            proxy.kill()


def settings_for(upstream):
    # LiteLLM's base URL for Gemini includes the API's version, and the official SDK's does not.
    api_base = upstream.base_url + ("/v1beta" if upstream.protocol == "gemini" else "")
    deployment = {"model": f"{upstream.protocol}/{upstream.model}", "api_base": api_base, "api_key": upstream.api_key}
    return {
        "model_list": [{"model_name": "under-test", "litellm_params": deployment}],
        "general_settings": {"master_key": KEY},
        # Many cases are errors on purpose. Retries would only be slow, and a cool-down would keep later cases out.
        "router_settings": {"num_retries": 0, "disable_cooldowns": True},
    }


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
