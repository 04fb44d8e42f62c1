# The default kernel image. The plugin sends the kernel's code at each container start, so the image fits any release.
# Snapshots hold functions as bytecode, so a base with another Python version needs a migration.
ARG BASE_IMAGE=debian:trixie-slim
FROM ${BASE_IMAGE}

ARG APT_MIRROR
ARG PIP_INDEX
COPY default-image /usr/local/src/kernelbox
RUN bash /usr/local/src/kernelbox/install.sh

# Only the bytecode stays. Python uses a file of it only if its hash is that of the source which the plugin sent.
COPY image /usr/local/lib/kernelbox
RUN /usr/bin/python3 -m compileall -q --invalidation-mode checked-hash /usr/local/lib/kernelbox \
  && find /usr/local/lib/kernelbox -type f ! -name '*.pyc' -delete && chmod -R a+rX /usr/local/lib/kernelbox

# The plugin then need not prepare a new home volume.
LABEL dsh-kernelbox.prepares-home=1
ENV LANG=C.UTF-8
CMD ["python3"]
