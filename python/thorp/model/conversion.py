"""Rewriting a SmolLM2 model as GGUF, without the PyTorch that llama.cpp's converter needs."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._extras import import_extra
from thorp.errors import ModelError

if TYPE_CHECKING:
    from pathlib import Path

    from numpy.typing import NDArray

WEIGHTS = "model.safetensors"
DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")

_SPLITTERS = ["Digits", "ByteLevel"]
"""How its tokenizer first cuts a text, which llama.cpp knows as "smollm"."""


def _read(folder: Path, name: str) -> Any:
    return json.loads((folder / name).read_text("utf-8"))


def check_convertible(folder: Path, name: str) -> None:
    """Refuse a model by its `DESCRIPTIONS`, if converting it would give nonsense."""
    config = _read(folder, "config.json")
    splitters = (_read(folder, "tokenizer.json").get("pre_tokenizer") or {}).get(
        "pretokenizers", []
    )
    if (
        config.get("architectures") != ["LlamaForCausalLM"]
        or config.get("torch_dtype") != "bfloat16"
        or config.get("rope_scaling")
        or [splitter["type"] for splitter in splitters] != _SPLITTERS
    ):
        raise ModelError(
            f"{name} has no GGUF file, and only SmolLM2 models can be converted; look for "
            f"{name}-GGUF, or use llama.cpp's convert_hf_to_gguf.py"
        )


def convert(folder: Path, target: Path) -> None:
    """Write the model in `folder` to `target`, at its own precision."""
    gguf = import_extra("gguf", "model", "converting a language model")
    config = _read(folder, "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_vocabulary(gguf, writer, folder)
    _add_tensors(gguf, writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_vocabulary(gguf: Any, writer: Any, folder: Path) -> None:
    tokenizer = _read(folder, "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    marks = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if token in marks else kinds.NORMAL for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def _add_tensors(gguf: Any, writer: Any, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for source, tensor in gguf.utility.SafetensorsLocal(folder / WEIGHTS).tensors.items():
        name = names.get_name(source, try_suffixes=[".weight"])
        bits = tensor.mmap_bytes().view(np.uint16).reshape(tensor.shape)
        if (layer := source.split(".")[-2]) in heads:
            bits = _pair_rows(bits, heads[layer])
        if bits.ndim == 1:  # a bfloat16 is the top half of a float32
            writer.add_tensor(name, (bits.astype(np.uint32) << 16).view(np.float32))
        else:
            writer.add_tensor(name, bits, raw_dtype=gguf.GGMLQuantizationType.BF16)


def _pair_rows(rows: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """Interleave the halves of each head: llama.cpp rotates neighbours, and not rows half apart."""
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
