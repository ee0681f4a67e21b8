"""What `llm-conformance check llama-index` runs."""

from llama_index.llms.openai import OpenAI

import conformance


@conformance.adapter(
    "openai-chat", framework="llama-index", stream="both", claims=["openai"], without=["structured_output"]
)
def llama_index_openai(endpoint):
    # LlamaIndex refuses a model name that it does not know.
    settings = {"api_base": endpoint.base_url, "api_key": endpoint.api_key, "timeout": endpoint.timeout}
    return OpenAI(model="gpt-4o", max_retries=0, **settings)
