"""Every run of the kit loads this module, so it imports nothing of LlamaIndex."""

from conformance import Framework, Requirement

FRAMEWORK = Framework(
    name="llama-index",
    binding="conformance_llama_index.binding:BINDING",
    built_in_set="conformance_llama_index.built_in",
    requirement=Requirement("llama-index-core", "0.12", companions=("llama-index-llms-openai",)),
    classes_from="llama_index",
)
