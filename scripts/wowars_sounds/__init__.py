"""Makes the eight sounds of Wo war's?.

    pip install ".[sounds]"
    python -m scripts.wowars_sounds [--language de] [--spectrograms FILE.png]

A speech model says each word, and a vocoder gives it the pitch and rhythm of its character.
The voices are Piper's `en_US-john-medium` and `en_US-ljspeech-medium`, which Bryce Beattie
trained on public-domain recordings and put in the public domain.
"""
