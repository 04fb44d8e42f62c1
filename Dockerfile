# The default kernel image. It holds none of the kernel's code, which the plugin sends at each container start.
# Snapshots hold functions as bytecode, so a base with another Python version needs a migration.
ARG BASE_IMAGE=debian:trixie-slim
FROM ${BASE_IMAGE}

ARG APT_MIRROR
ARG PIP_INDEX
COPY default-image /usr/local/src/kernelbox
RUN bash /usr/local/src/kernelbox/install.sh

ENV LANG=C.UTF-8
CMD ["python3"]
