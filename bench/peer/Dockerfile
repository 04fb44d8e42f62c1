# Built on the kernel image with the peer's packages added, so that all contenders run the same Python and libraries.
ARG KERNEL_IMAGE
FROM ${KERNEL_IMAGE}
COPY floor.py peer.py pipe.py /bench/

# llm-sandbox looks for its Python and its pip here. Its own setup would make this venv in every new container.
RUN python3 -m venv --system-site-packages --without-pip /sandbox/.sandbox-venv \
    && ln -s "$(command -v pip)" /sandbox/.sandbox-venv/bin/pip \
    && chmod 1777 /sandbox
