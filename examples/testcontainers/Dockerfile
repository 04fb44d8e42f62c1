# Your own image. It needs Python 3.10 or later, and nothing of kernelbox's.
ARG BASE_IMAGE=debian:trixie-slim
FROM ${BASE_IMAGE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends python3 python3-yaml \
 && rm -rf /var/lib/apt/lists/*
