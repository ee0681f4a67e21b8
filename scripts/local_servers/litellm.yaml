model_list:
  - model_name: smol
    litellm_params: {model: openai/smol, api_base: "http://127.0.0.1:18080/v1", api_key: os.environ/LLAMA_API_KEY}
  # Reaches llama-server's Chat Completions route whichever protocol the caller speaks.
  - model_name: smol-bridge
    litellm_params:
      {model: openai/smol, api_base: "http://127.0.0.1:18080/v1", api_key: os.environ/LLAMA_API_KEY, use_chat_completions_api: true}
  - model_name: smol-nginx
    litellm_params: {model: openai/smol, api_base: "http://127.0.0.1:18081/v1", api_key: os.environ/LLAMA_API_KEY}
router_settings: {num_retries: 0, disable_cooldowns: true}
