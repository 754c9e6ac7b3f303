"""The usual model and its address."""

MODEL = "Qwen/Qwen2.5-1.5B-Instruct-GGUF"
HOST = "127.0.0.1"
PORT = 8771
URL = f"http://{HOST}:{PORT}"
