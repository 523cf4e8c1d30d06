"""A speech recogniser names each sound: `python -m scripts.wowars_sounds.listener`.

It is asked which of a language's eight captions a file says, and also what it hears unprompted.
"""

import gettext
import sys
from pathlib import Path
from typing import Any

import soundfile
import torch
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from scripts.wowars_sounds.files import file_of
from scripts.wowars_sounds.studio import RATE, Samples
from wowars.components import Motif
from wowars.words import CALLS

MODEL = "openai/whisper-small"
LOCALE = Path(__file__).parents[2] / "wowars/locale"


class Listener:
    def __init__(self, language: str) -> None:
        self._processor = WhisperProcessor.from_pretrained(
            MODEL, language=language, task="transcribe"
        )
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
        self._language = language
        words = gettext.translation("django", LOCALE, [language], fallback=True)
        self._captions = {motif: words.gettext(call) for motif, call in CALLS.items()}

    def name(self, sound: Samples) -> tuple[Motif, float, str]:
        """The likeliest caption, its share of the eight's likelihood, and a free transcript."""
        with torch.no_grad():
            heard = self._encode(sound)
            scores = torch.tensor([self._score(heard, text) for text in self._captions.values()])
            free = self._model.generate(
                encoder_outputs=heard, language=self._language, max_length=16
            )
        share, place = scores.softmax(0).max(0)
        transcript = self._processor.batch_decode(free, skip_special_tokens=True)[0]
        return list(self._captions)[int(place)], float(share), transcript.strip()

    def _encode(self, sound: Samples) -> Any:
        resampled = signal.resample_poly(sound, 16000, RATE)
        features = self._processor(resampled, sampling_rate=16000, return_tensors="pt")
        return self._model.model.encoder(features.input_features)

    def _score(self, heard: Any, caption: str) -> float:
        tokens = torch.tensor([self._processor.tokenizer(" " + caption.rstrip("!\xa0")).input_ids])
        logits = self._model(encoder_outputs=heard, decoder_input_ids=tokens[:, :-1]).logits
        likelihoods = logits.log_softmax(-1).gather(2, tokens[:, 1:, None])[0, :, 0]
        # The first three tokens only name the language and the task, and the last ends the text.
        return float(likelihoods[3:-1].sum())


def main() -> None:
    wrong = 0
    for language in sys.argv[1:] or ("en", "de", "fr"):
        listener = Listener(language)
        for motif in Motif:
            named, share, transcript = listener.name(soundfile.read(file_of(language, motif))[0])
            print(f"{language} {motif:10} {named:10} {share:5.0%}  {transcript}", flush=True)
            wrong += named is not motif
    sys.exit(f"{wrong} named wrongly." if wrong else 0)


if __name__ == "__main__":
    main()
