FROM python:3.11-slim-bookworm

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 CINCO_DB=/data/cinco.db

COPY requirements.txt /src/requirements.txt
RUN pip install -r /src/requirements.txt

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY data /src/data
RUN pip install --no-deps /src \
    && useradd --uid 10001 --no-create-home cinco \
    && install -d -o cinco -m 700 /data

USER cinco
WORKDIR /data
VOLUME /data
CMD ["cinco", "run"]
