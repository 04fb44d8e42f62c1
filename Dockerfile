# The default kernel image. It holds nothing of the plugin, which sends its own code at each container start,
# so this file is the whole build context.
# Snapshots hold functions as bytecode, so a base with another Python version needs a migration.
ARG BASE_IMAGE=debian:trixie-slim
FROM ${BASE_IMAGE}

# The root is read-only at run time, so a module left without bytecode here would be compiled at every import.
# Debian marks its Python as externally managed, which would make pip refuse even an install into the user's home.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      ca-certificates \
      nodejs \
      python-is-python3 \
      python3 \
      python3-cloudpickle \
      python3-ipython \
      python3-matplotlib \
      python3-numpy \
      python3-pandas \
      python3-pil \
      python3-pip \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /usr/lib/python3.*/EXTERNALLY-MANAGED \
 && /usr/bin/python3 -m compileall -q -j 0 -x '/tests?/' /usr/lib/python3.*/ /usr/lib/python3/dist-packages

ENV LANG=C.UTF-8
CMD ["python3"]
