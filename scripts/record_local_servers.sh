#!/usr/bin/env bash
# Records the `recorded` cassettes again, from llama-server, Ollama, nginx and the LiteLLM proxy on loopback.
#
#   scripts/record_local_servers.sh WORK_DIR          install what is missing, record, and update cassettes/
#   scripts/record_local_servers.sh WORK_DIR drift    compare the servers with cassettes/, and change nothing
#
# It needs Debian, micromamba, uv, curl, 3 GB in WORK_DIR, and a Python with this project in it ($PYTHON).
set -euo pipefail

ROOT=$(cd "$(dirname "$0")/.." && pwd)
FILES=$ROOT/scripts/local_servers
PYTHON=$(command -v "${PYTHON:-python3}")
MODE=${2:-record}
mkdir -p "${1:?Name a work folder}" && cd "$1"

LLAMA=9222 OLLAMA=0.24.0 LITELLM=1.108.22 MODEL=SmolLM2-135M-Instruct
declare -A PORT=([llama.cpp]=18080 [nginx]=18081 [litellm]=18400 [ollama]=18434) PID=()

export OMP_NUM_THREADS=1 HF_HUB_DISABLE_TELEMETRY=1
export OLLAMA_HOST=127.0.0.1:${PORT[ollama]} OLLAMA_MODELS=$PWD/models/ollama OLLAMA_NO_CLOUD=1 OLLAMA_NUM_PARALLEL=1
export LITELLM_LOCAL_{MODEL_COST_MAP,ANTHROPIC_BETA_HEADERS,AUTOROUTER_PRESETS,BLOG_POSTS,POLICY_TEMPLATES}=True
KEY=sk-$("$PYTHON" -c 'import secrets; print(secrets.token_hex(24))')
export KEY LLAMA_API_KEY=$KEY LITELLM_MASTER_KEY=$KEY

install() {
    [ -d llama ] || micromamba create -qy -p "$PWD/llama" -c conda-forge "llama.cpp=$LLAMA=cpu*"
    [ -d ollama ] || micromamba create -qy -p "$PWD/ollama" -c conda-forge "ollama=$OLLAMA=cpu*"
    [ -d nginx ] || { apt-get download nginx && dpkg -x nginx_*.deb nginx; }
    [ -x litellm/bin/litellm ] || {
        uv venv -qp "$PYTHON" litellm && uv pip install -qp litellm/bin/python "litellm[proxy]==$LITELLM" huggingface_hub
    }
    cp "$FILES"/{Modelfile,nginx.conf} .
    [ ! -f models/smol-Q8_0.gguf ] || return 0
    litellm/bin/python -c "from huggingface_hub import snapshot_download as download
download('HuggingFaceTB/$MODEL', local_dir='models/smol',
         allow_patterns=['*config.json', 'tokenizer.json', 'special*', 'model.safetensors'])"
    # Ollama converts the model to GGUF for both servers.
    start ollama && ollama/bin/ollama create smol -f Modelfile
    llama/bin/llama-quantize "$(ollama/bin/ollama show smol --modelfile | sed -n 's/^FROM //p')" models/smol-Q8_0.gguf Q8_0 1
    stop ollama
}

# Each server leads a process group, so that stopping it takes its children too.
start() {
    [ -z "${PID[$1]:-}" ] || return 0
    local command
    case $1 in
        llama.cpp) command=(llama/bin/llama-server -m models/smol-Q8_0.gguf -a smol --host 127.0.0.1 --port "${PORT[$1]}"
            -c 512 -np 1 -t 1 --temp 0 --offline --no-webui --cache-ram 0 --chat-template-file "$FILES/tools.jinja") ;;
        ollama) command=(env HOME="$PWD" ollama/bin/ollama serve) ;;
        nginx) command=(nginx/usr/sbin/nginx -p "$PWD" -c nginx.conf -e stderr -g 'daemon off; master_process off;') ;;
        litellm) command=(env HF_HUB_OFFLINE=1 litellm/bin/litellm --config "$FILES/litellm.yaml" --host 127.0.0.1
            --port "${PORT[$1]}") ;;
    esac
    setsid "${command[@]}" >"$1.log" 2>&1 &
    PID[$1]=$!
    disown
    for _ in $(seq 600); do
        # llama-server answers 503 while it loads.
        [[ $(curl -so /dev/null -w '%{http_code}' "http://127.0.0.1:${PORT[$1]}/health/liveliness") =~ ^[24] ]] && return
        sleep 0.3
    done
    echo "$1 did not start; see $PWD/$1.log" >&2 && return 1
}

stop() {
    for server; do
        [ -z "${PID[$server]:-}" ] || kill -KILL -- "-${PID[$server]}" 2>/dev/null || true
        unset "PID[$server]"
    done
}
trap 'stop "${!PID[@]}"' EXIT

kill_ollama_runner() { kill -KILL $(pgrep -P "${PID[ollama]}"); }

# Sets FLAGS to what names a server: PROVIDER PROTOCOL.
aim_at() {
    local url=http://127.0.0.1:${PORT[$1]} source
    [[ $2 != openai-* ]] || url+=/v1
    case $1 in
        llama.cpp) source="llama-server b$LLAMA with $MODEL" ;;
        ollama) source="Ollama $OLLAMA with $MODEL" ;;
        nginx) source="nginx $(nginx/usr/sbin/nginx -v 2>&1 | cut -d/ -f2)" ;;
        litellm) source="LiteLLM proxy $LITELLM before llama-server b$LLAMA with $MODEL" ;;
    esac
    FLAGS=(--provider "$1" --protocol "$2" --base-url "$url" --api-key-env KEY)
    SOURCE=(--source "$source")
}

# Provokes the recipes: NAME PROVIDER PROTOCOL MODEL [FLAG...]. The cases are called NAME-RECIPE.
DRIFTED=0
provoke() {
    aim_at "$2" "$3"
    FLAGS+=(--model "$4" --context-window 512 --timeout 300 --yes "${@:5}")
    echo "== $1 on $3"
    if [ "$MODE" = drift ]; then
        "$PYTHON" -m conformance drift "$ROOT/cassettes/$3" "${FLAGS[@]}" || DRIFTED=1
    else
        "$PYTHON" -m conformance record "${FLAGS[@]}" "${SOURCE[@]}" --out "recorded/$1"
    fi
}

# Sends one request through the recording proxy: NAME PROVIDER PROTOCOL MODEL STREAM REPEATS [COMMAND...].
# The command runs once the stream has carried a few words.
through_proxy() {
    aim_at "$2" "$3"
    echo "== $1 on $3"
    "$PYTHON" -m conformance record --proxy --port 18500 --keep-prompts "${FLAGS[@]}" "${SOURCE[@]}" --out "recorded/$1" &
    local proxy=$! path
    path=$("$PYTHON" "$FILES/story.py" "$3" "$4" "$5" "$6" request.json)
    until curl -so /dev/null http://127.0.0.1:18500/; do sleep 0.2; done
    { curl -sN "http://127.0.0.1:18500$path" -H "Authorization: Bearer $KEY" --json @request.json || true; } | {
        grep -q -m 1 '" time"' || true
        "${@:7}"
        cat >/dev/null
    }
    kill "$proxy" && wait "$proxy"
}

record_recipes() {
    local protocol cold=(--extra '{"temperature": 0}') small=(--skip too-many-bytes --images 8)
    start llama.cpp && start nginx && start litellm && start ollama
    for protocol in "${SHARED[@]}"; do
        provoke llama.cpp llama.cpp "$protocol" smol "${small[@]}"
        provoke litellm litellm "$protocol" smol "${small[@]}"
        provoke ollama ollama "$protocol" smol "${small[@]}" "${cold[@]}"
    done
    for protocol in openai-responses anthropic; do
        provoke litellm-bridge litellm "$protocol" smol-bridge --only budget-in-text,budget-in-call
    done
    provoke ollama ollama ollama smol "${small[@]}" --extra '{"options": {"temperature": 0}, "truncate": false}'
    for protocol in "${SHARED[@]}" ollama; do
        provoke nginx nginx "$protocol" smol --only too-many-bytes --request-mib 1
    done
}

record_failures() {
    local protocol
    for protocol in "${SHARED[@]}"; do
        start llama.cpp
        through_proxy llama.cpp-killed llama.cpp "$protocol" smol stream 1 stop llama.cpp
        stop llama.cpp && start llama.cpp
        through_proxy litellm-upstream-killed litellm "$protocol" smol stream 1 stop llama.cpp
        stop llama.cpp
        through_proxy litellm-upstream-down litellm "$protocol" smol plain 1 true
        through_proxy litellm-upstream-413 litellm "$protocol" smol-nginx plain 20000 true
    done
    through_proxy nginx-upstream-down nginx openai-chat smol plain 1 true
    start llama.cpp
    through_proxy nginx-upstream-killed nginx openai-chat smol stream 1 stop llama.cpp
    for protocol in "${SHARED[@]}" ollama; do
        start ollama
        through_proxy ollama-runner-killed ollama "$protocol" smol stream 1 kill_ollama_runner
        stop ollama && start ollama
        through_proxy ollama-killed ollama "$protocol" smol stream 1 stop ollama
        stop ollama
    done
}

SHARED=(openai-chat openai-responses anthropic)
install
[ "$MODE" = drift ] || rm -rf recorded
record_recipes
[ "$MODE" != drift ] || exit "$DRIFTED"
record_failures
stop "${!PID[@]}"
RECORDED=$PWD/recorded
cd "$ROOT"
"$PYTHON" -m scripts.local_servers.publish "$RECORDED"
"$PYTHON" -m scripts.catalogue
