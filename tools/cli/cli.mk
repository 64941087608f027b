# The dampkit program: the Debian packages that it needs, and those of its checks that CTest does not run.

TABLE_PACKAGES := libfast-float-dev libfmt-dev libhowardhinnant-date-dev libutfcpp-dev
CLI_PACKAGES := $(TABLE_PACKAGES) libcli11-dev nlohmann-json3-dev

FUZZ_SECONDS ?= 30
CLI_WINE := WINEPREFIX='$(CURDIR)/build/wine' WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8

.PHONY: fuzz test-windows-cli test-verdicts cli-images

fuzz:
	@scripts/install-packages $(BUILD_PACKAGES) $(CLI_PACKAGES) clang libclang-rt-dev
	$(call build,fuzz,table-fuzzer)
	mkdir -p build/fuzz/corpus
	build/fuzz/table-fuzzer build/fuzz/corpus -dict=tests/cli/table_fuzzer.dict -artifact_prefix=build/fuzz/ \
	    -max_total_time=$(FUZZ_SECONDS) -max_len=2000 -timeout=10 -close_fd_mask=2 -verbosity=0 -print_funcs=0 -print_final_stats=1

test-windows-cli:
	@scripts/install-packages $(BUILD_PACKAGES) $(CLI_PACKAGES) googletest g++-mingw-w64-x86-64-posix wine wine64
	$(call build,windows-cli,cli-test)
	$(CLI_WINE) wine build/windows-cli/cli-test.exe --gtest_brief=1

# Checks the npm packages again, and compares the results with the table in docs/checker.md.
test-verdicts: cli npm-package
	cd examples/adapters && npm ci --ignore-scripts --no-audit --no-fund
	cd examples/adapters && npm install --no-save --silent --no-audit --no-fund $(abspath $(JS_PACKAGE))
	node --test tests/cli/verdicts.test.js

cli-images: cli
	mkdir -p docs/images
	for name in track log keys reach; do awk -v name=$$name -f examples/recordings.awk >build/$$name.csv; done
	build/dampkit smooth build/track.csv --zero-lag --smooth-time 0.2 --plot docs/images/track.svg >/dev/null
	build/dampkit smooth - --group player_id --degrees yaw --smooth-time 0.15 --plot docs/images/log.svg \
	    <build/log.csv >/dev/null
	build/dampkit smooth build/keys.csv --fps 60 --smoother mover --target drive --smooth-time 0.2 --brake-time 0.08 \
	    --plot docs/images/keys.svg >/dev/null
	build/dampkit smooth build/reach.csv --columns x --start 0 --smoother noise-filter --smooth-time 0.577 \
	    --lag-distance 2 --speed-time 0.16 --plot docs/images/reach-filter.svg >/dev/null
	build/dampkit smooth build/reach.csv --columns x --start 0 --smoother damper --smooth-time 0.0823 \
	    --plot docs/images/reach-damper.svg >/dev/null
	build/dampkit compare -o docs/images/stick.svg
	build/dampkit check --smoother unity --only mirror -o docs/images/unity-mirror.svg; test $$? = 1
	build/dampkit compare --scenario step --smoother lerp,damper --lerp-factor 0.1 --seconds 1 -o docs/images/lerp-factor.svg
	build/dampkit compare --scenario step --smoother lerp-dt,damper --lerp-speed 12 --seconds 0.6 -o docs/images/lerp-speed.svg
	build/dampkit compare --scenario ramp --smoother exp-lerp,damper --lambda 12 --seconds 0.6 -o docs/images/lerp-ramp.svg
