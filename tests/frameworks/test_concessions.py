"""A fault that a library documents as its choice is a gap, and no other is."""


def test_only_the_named_fault_on_the_named_cases_becomes_a_gap(kit):
    kit.write("""
        import openai

        def ask(client, prompt):
            return client.chat.completions.create(model="gpt-4o", messages=prompt.messages).choices[0].message.content

        DOCS = {"unnoticed:*/output-limit/*": "docs/limits.md", "text-lost:*/incomplete/*": "docs/filters.md"}

        @conformance.adapter("openai-chat", framework=conformance.Binding(call=ask, concedes=DOCS))
        def client(endpoint):
            return openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key)

        DOCS = {"unnoticed:*/loop/cut-text": "docs/agents.md"}
        RUN = conformance.AgentBinding(run=lambda agent, task: agent(task), concedes=DOCS)

        @conformance.agent("openai-chat", framework=RUN)
        def loop(endpoint):
            sdk = openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key)
            tools = [{"type": "function", "function": {"name": tool.__name__}} for tool in endpoint.tools]
            return lambda task: sdk.chat.completions.create(
                model=endpoint.model, messages=[{"role": "user", "content": task}], tools=tools
            ).choices[0].message.content
    """)
    run = kit.pytest("-k", "output-limit/text: or incomplete/content-filter: or loop/cut-text:")
    results = {result["case"].rpartition("/")[2]: result for result in [*run.results, *run.report["scenarios"]]}
    verdicts = {name: result["verdict"] for name, result in results.items()}
    assert verdicts == {"text": "gap", "content-filter": "fail", "cut-text": "gap"}
    assert "docs/limits.md" in results["text"]["problems"][0]["leniency"]


def test_a_cut_call_is_a_gap_only_as_the_provider_sent_it_and_with_its_stop_value(kit):
    kit.write("""
        import anthropic

        def member(name, promises={}, stops={"max_tokens": "output_limit"}, added={}):
            def ask(client, prompt):
                message = client.messages.create(model="claude", max_tokens=64, messages=prompt.messages)
                calls = [(block.name, block.input | added) for block in message.content]
                return conformance.Reply("", calls, message.stop_reason)

            def factory(endpoint):
                return anthropic.Anthropic(base_url=endpoint.base_url, api_key=endpoint.api_key)

            factory.__qualname__ = name
            binding = conformance.Binding(call=ask, stops=stops, promises=promises)
            return conformance.adapter("anthropic", framework=binding)(factory)

        passes_on = member("passes_on")
        mends = member("mends", added={"content": ""})
        silent = member("silent", stops={})
        promises_more = member("promises_more", promises=None)
    """)
    results = kit.pytest("-k", "output-limit/cut-tool-call:").results
    severities = {r["adapter"]: p["severity"] for r in results for p in r["problems"] if p["code"] == "call-runnable"}
    assert severities == {"passes_on": "gap", "mends": "fail", "silent": "fail", "promises_more": "fail"}
