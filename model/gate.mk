# Only the command reads objects, so the plugin does not load libelf into the compiler.
BUILD_PACKAGES += libelf-dev
$(BUILD)/loopperf: private ENGINE_LIBRARIES += -lelf
